// Buttons for the rewrites that findings offer.
#pragma once

#include "core/model/command.h"
#include "core/model/finding.h"

#include <functional>

class QBoxLayout;

namespace opmend {

using CommandHandler = std::function<void(const Command &)>;

/// Adds a button for each fix that these findings offer, which applies it wherever it is offered.
void addFixButtons(QBoxLayout *layout, const std::vector<const Finding *> &findings,
                   const CommandHandler &handler);
void clearLayout(QBoxLayout *layout);

} // namespace opmend
