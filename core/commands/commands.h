#pragma once

#include "core/diagnosis/diagnosis.h"
#include "core/model/command.h"
#include "core/model/edit.h"

namespace opmend {

/// A command that `opmend edit` takes as an option.
struct CommandInfo
{
    QString name;
    QString valueName; ///< Empty if it takes no argument.
    QString description;
    Result<Edit> (*apply)(const Model &, const Command &, const Criteria &);
};

const std::vector<CommandInfo> &allCommands();

/// One of those, "simplify", "fix", or a hand edit. Some ask the criteria's target what it accepts.
Result<Edit> applyCommand(const Model &model, const Command &command, const Criteria &criteria = {},
                          const Cancellation &cancellation = {});

/// A node, the producer of a tensor, or every node of an operator.
Result<std::vector<NodeId>> selectNodes(const Model &model, const QString &name);

} // namespace opmend
