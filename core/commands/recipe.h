// Edits by name, so that they can be replayed on a fresh export of a model.
#pragma once

#include "core/base/result.h"
#include "core/model/command.h"
#include "core/model/model.h"

namespace opmend {

struct Recipe
{
    static constexpr int format = 1;

    struct Selector
    {
        QString name;
        QString op;              ///< Of a node.
        bool isByOutput = false; ///< For a node whose own name is missing or repeated.
        int nth = 0;             ///< From 1, among equally named ones; 0 if there is only one.
    };

    struct Step
    {
        QString label;
        Command command; ///< Without IDs.
        std::vector<Selector> nodes;
        std::vector<Selector> values;

        static Step describing(const Command &command, const Model &model, const QString &label);
        /// With the IDs of what the selectors name in this model.
        Result<Command> commandFor(const Model &model) const;
    };

    QString model; ///< The path of the model that it was made on.
    std::vector<Step> steps;

    /// Without the steps that only make sense on this machine.
    Recipe shareable() const;
    /// Likely slips in the steps' options.
    QStringList warnings() const;

    QByteArray toYaml() const;
    static Result<Recipe> fromYaml(const QString &text);
    /// Refuses steps that only make sense on the machine that wrote them.
    static Result<Recipe> load(const QString &path);
};

} // namespace opmend
