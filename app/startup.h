// What the window and the subcommands both do first.
#pragma once

#include <QCoreApplication>

#include <functional>
#include <memory>

namespace opmend {

/// Makes the application, and gives it its names, locale and translations.
std::unique_ptr<QCoreApplication> startApplication(const std::function<QCoreApplication *()> &make);

} // namespace opmend
