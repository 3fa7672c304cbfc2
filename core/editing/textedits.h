// Hand edits in ONNX's text syntax, and the clipboard.
#pragma once

#include "core/diagnosis/diagnosis.h"
#include "handedit.h"

namespace opmend {

Phrase replaceSelection(HandEdit &e);
Phrase replaceWholeGraph(HandEdit &e);
Phrase pasteNodes(HandEdit &e);

/// The text of some nodes or, without any, of a whole graph.
QString textOf(const Diagnosis &diagnosis, GraphId graph, const std::vector<NodeId> &nodes);
/// What puts an edited `textOf` back, optionally also wherever the nodes match.
Command textCommand(const Model &model, GraphId graph, const std::vector<NodeId> &nodes,
                    const QString &text, bool everywhere = false);
/// What applying a `textCommand` would be refused for or make invalid, each at its line.
Findings checkText(const Model &model, const Command &command);

/// Text that the "paste" command takes in any model. Large weights refer to the file at `path`.
Result<QString> clipboardText(const Diagnosis &diagnosis, const std::vector<NodeId> &nodes,
                              const QString &path);

} // namespace opmend
