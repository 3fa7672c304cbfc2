#include "actionlooks.h"

#include "core/base/result.h"
#include "widgets/dialogs/commandpalette.h"
#include "widgets/drawing/icons.h"

#include <QAction>

namespace opmend {

void dressActions(const Actions &actions)
{
    struct Look
    {
        const char *id;
        const char *icon;
        QString shortTitle;
    };
    const std::vector<Look> looks{
        {"open", "open"},
        {"save", "save"},
        {"undo", "undo"},
        {"redo", "redo"},
        {"export", "export"},
        {"find", "find"},
        {"zoomIn", "zoom-in"},
        {"zoomOut", "zoom-out"},
        {"fit", "fit"},
        {"collapseAll", "collapse"},
        {"expandAll", "expand"},
        {"hideClutter", "hide"},
        {"showNames", "names"},
        {"pasteLog", "paste"},
        {"openLog", "log"},
        {"splitForTarget", "split"},
        {"run", "run"},
        {"verify", "verify"},
        {"fix", "fix", Tr::tr("Fix")},
        {"simplify", "simplify", Tr::tr("Simplify")},
        {"batch", "batch", Tr::tr("Batch")},
        {"compareOpened", "compare", Tr::tr("Compare")},
        {"handover", "chip", Tr::tr("Hand Over")},
        {"layersWithModel", "compare", Tr::tr("With a Model…")},
        {"layersWithDump", "open", Tr::tr("With a Dump…")},
        {"layersAgain", "run", Tr::tr("Again")},
        {"ask", "ask", Tr::tr("Ask")},
        {"fixByAsking", "fix", Tr::tr("Fix")},
        {"probe", "find", Tr::tr("Probe…")},
        {"stopAsking", "stop", Tr::tr("Stop")},
        {"saveProfile", "save", Tr::tr("Save Profile…")},
        {"saveFailing", "export", Tr::tr("Save Failing Model…")},
    };
    for (const Look &look : looks) {
        QAction *action = actions[look.id];
        const QString keys = action->shortcut().toString(QKeySequence::NativeText);
        action->setIcon(themedIcon(look.icon));
        action->setToolTip(withoutMnemonic(action->text()).remove("…")
                           + (keys.isEmpty() ? "" : " (" + keys + ')'));
        if (!look.shortTitle.isEmpty())
            action->setIconText(look.shortTitle);
    }
}

} // namespace opmend
