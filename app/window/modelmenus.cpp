#include "menus.h"

#include "core/rewrite/registry.h"
#include "mainwindow.h"
#include "widgets/editors/configpanel.h"
#include "widgets/editors/logpanel.h"
#include "widgets/panels/rewritetitles.h"

#include <QMenuBar>

namespace opmend {

void Menus::createModelMenu()
{
    QMenu *menu = m_window->menuBar()->addMenu(tr("&Model"));
    add(menu, "pasteLog", tr("&Paste Log"), Qt::CTRL | Qt::SHIFT | Qt::Key_V, [](Workspace &w) {
        w.panel<LogPanel>()->paste();
        w.showPanel("log");
    });
    add(menu, "openLog", tr("Open &Log…"), Qt::CTRL | Qt::Key_L, [](Workspace &w) {
        w.panel<LogPanel>()->chooseFile();
        w.showPanel("log");
    });
    add(menu, "openConfig", tr("Open &Horizon Config…"), {}, [](Workspace &w) {
        w.panel<ConfigPanel>()->chooseFile();
        w.showPanel("config");
    });
    menu->addSeparator();
    add(menu, "fix", tr("&Fix for Target…"), Qt::CTRL | Qt::Key_R,
        [](Workspace &w) { w.model()->fixForTarget(); });
    add(menu, "simplify", tr("&Simplify…"), Qt::CTRL | Qt::Key_M,
        [](Workspace &w) { w.model()->simplify(); });
    addCommand(menu, "batch", tr("Make &Batch Dynamic…"), Qt::CTRL | Qt::Key_B);
    add(menu, "pin", tr("Pin &Dimensions…"), {}, [](Workspace &w) { w.model()->pinDimensions(); });
    addCommand(menu, "set-input", tr("Set an &Input to a Constant…"));
    add(menu, "convert", tr("Convert &Opset or IR Version…"), {},
        [](Workspace &w) { w.model()->convertVersions(); });
    addCommand(menu, "float16", tr("Convert to F&loat16…"));
    add(menu, "keepFloat", tr("&Keep the Selection in Float32"), {}, [](Workspace &w) {
        w.edits()->runOnSomeNodes("keep-float", tr("Select the nodes to keep in float32."));
    });
    QMenu *everywhere = menu->addMenu(tr("&Rewrite Everywhere"));
    for (const RewriteFamily &family : offeredFamilies()) {
        QMenu *forms = everywhere->addMenu(family.title.text());
        for (const Rewrite &rewrite : family.rewrites)
            add(forms, "rewrite:" + rewrite.id(),
                markedIfInexact(rewrite.titleWithOperators(), rewrite.exactness()), {},
                [id = rewrite.id()](Workspace &w) { w.edits()->run({"rewrite", id}); });
    }
    menu->addSeparator();
    add(menu, "preprocess", tr("Bake In Preprocessing…"), {},
        [](Workspace &w) { w.device()->preprocess(); });
    add(menu, "append", tr("Append Softma&x, Top-k or NMS…"), {},
        [](Workspace &w) { w.device()->append(); });
    addCommand(menu, "static-cache", tr("&Give the Cache a Fixed Size…"));
    add(menu, "merge", tr("&Merge with Another Model…"), {},
        [](Workspace &w) { w.device()->chooseModelToMerge(); });
    add(menu, "handover", tr("Hand O&ver to the Toolchain…"), {},
        [](Workspace &w) { w.device()->handOver(); });
    menu->addSeparator();
    add(menu, "splitForTarget", tr("Split for &Target…"), {},
        [](Workspace &w) { w.commands()->run({{"split"}}); });
    add(menu, "splitBySize", tr("Split by Si&ze…"), {},
        [](Workspace &w) { w.commands()->ask({"split"}); });
    add(menu, "splitAfter", tr("Split After the Selectio&n…"), {}, [](Workspace &w) {
        w.edits()->runOnSomeNodes("split", tr("Select the nodes to cut after."));
    });
    add(menu, "extract", tr("&Extract the Selection…"), {}, [](Workspace &w) {
        w.edits()->runOnSomeNodes("extract", tr("Select the nodes to extract."));
    });
    menu->addSeparator();
    add(menu, "compareOpened", tr("&Compare with the File as Opened"), {}, [](Workspace &w) {
        // Without edits there is only another file to compare with.
        if (w.session()->document()->history().position() > 0)
            w.model()->compareWithStep(0);
        else
            w.model()->compareWithFile();
    });
    add(menu, "compareFile", tr("Compare with &Another File…"), {},
        [](Workspace &w) { w.model()->compareWithFile(); });
}

void Menus::createRunMenu()
{
    QMenu *menu = m_window->menuBar()->addMenu(tr("&Run"));
    add(menu, "verify", tr("&Verify"), Qt::CTRL | Qt::Key_T,
        [](Workspace &w) { w.session()->verifier()->verifyAll(); });
    add(menu, "run", tr("&Run"), Qt::Key_F9, [](Workspace &w) { w.runs()->run(false); });
    add(menu, "trace", tr("&Trace"), Qt::SHIFT | Qt::Key_F9,
        [](Workspace &w) { w.runs()->run(true); });
    add(menu, "testInputs", tr("Test &Inputs…"), {},
        [](Workspace &w) { w.model()->chooseTestInputs(); });
    QMenu *layers = menu->addMenu(tr("&Compare Layers"));
    add(layers, "layersWithModel", tr("Compare Layers with a &Model…"), {},
        [](Workspace &w) { w.accuracy()->askForModel(); });
    add(layers, "layersWithDump", tr("Compare Layers with a &Dump…"), {},
        [](Workspace &w) { w.accuracy()->askForDump(); });
    add(layers, "layersWithOpened", tr("Compare Layers with the File as &Opened"), {},
        [](Workspace &w) { w.accuracy()->compareWithOpened(); });
    add(layers, "layersAgain", tr("Compare Layers &Again"), Qt::CTRL | Qt::Key_F8,
        [](Workspace &w) { w.accuracy()->compareAgain(); });
    menu->addSeparator();
    add(menu, "ask", tr("&Ask the Toolchain"), Qt::CTRL | Qt::Key_F9,
        [](Workspace &w) { w.toolchain()->ask(); });
    add(menu, "fixByAsking", tr("&Fix with the Toolchain"), Qt::CTRL | Qt::SHIFT | Qt::Key_F9,
        [](Workspace &w) { w.toolchain()->fix(); });
    add(menu, "probe", tr("&Probe the Toolchain…"), {},
        [](Workspace &w) { w.toolchain()->probe(); });
    add(menu, "stopAsking", tr("&Stop Asking"), {}, [](Workspace &w) { w.session()->cancel(); });
    add(menu, "saveProfile", tr("Save What Was &Learned…"), {},
        [](Workspace &w) { w.toolchain()->saveProfile(); });
    add(menu, "saveFailing", tr("Save the Failing &Model…"), {},
        [](Workspace &w) { w.toolchain()->saveFailingModel(); });
    menu->addSeparator();
    add(menu, "reduce", tr("Re&duce…"), {}, [](Workspace &w) { w.runs()->reduce(); });
    add(menu, "report", tr("&Write Report…"), {}, [](Workspace &w) { w.runs()->report(); });
}

} // namespace opmend
