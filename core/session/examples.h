// The small bundled models of the welcome page.
#pragma once

#include "core/base/result.h"
#include "core/model/model.h"

namespace opmend {

/// A small bundled model, and the target that has trouble with it.
struct Example
{
    QString id;
    QString target;
    QString title;
    QString description;
};

std::vector<Example> allExamples();
Result<Model> buildExample(const QString &id);
/// Writes a fresh copy into the cache folder and returns its path.
Result<QString> writeExample(const QString &id);
bool isExamplePath(const QString &path);

} // namespace opmend
