#include "menus.h"

#include "actionlooks.h"
#include "core/base/selfchecks.h"
#include "core/commands/registry.h"
#include "core/session/examples.h"
#include "core/session/preferences.h"
#include "mainwindow.h"
#include "widgets/canvas/applicationtheme.h"
#include "widgets/dialogs/commandpalette.h"
#include "widgets/dialogs/preferencesdialog.h"
#include "widgets/drawing/report.h"
#include "widgets/editors/textpanel.h"
#include "widgets/panels/banner.h"
#include "widgets/panels/findingspanel.h"

#include <QActionGroup>
#include <QApplication>
#include <QMenuBar>
#include <QMessageBox>

namespace opmend {
namespace {

/// By Colouring::By.
constexpr std::array colourActions{"colourByVerdict",    "colourByConstness", "colourByKind",
                                   "colourByParameters", "colourByMacs",      "colourByTime",
                                   "colourByHarm",       "colourByError"};

constexpr std::array detailActions{std::pair("hideClutter", &Detail::hidesClutter),
                                   std::pair("showNames", &Detail::showsNames),
                                   std::pair("stackRepeats", &Detail::stacksRepeats)};

} // namespace

Menus::Menus(MainWindow *window)
    : QObject(window)
    , m_window(window)
{
    createFileMenu();
    createEditMenu();
    createViewMenu();
    createModelMenu();
    createRunMenu();
    createHelpMenu();
    dressActions(m_actions);
}

void Menus::refresh()
{
    if (!m_window->workspace())
        return;
    const Workspace &workspace = *m_window->workspace();
    const History &history = workspace.session()->document()->history();
    for (QAction *action : std::as_const(m_modelActions))
        action->setEnabled(workspace.graphView()->diagnosis() != nullptr);

    const auto showStep = [&](QAction *action, size_t index, const QString &text) {
        action->setEnabled(index < history.steps().size());
        action->setToolTip(
            action->isEnabled()
                ? "<nobr>" + text.arg(history.steps()[index].edit.patch.label.toHtmlEscaped())
                      + "</nobr>"
                : QString());
    };
    showStep(m_actions["undo"], history.position() - 1, tr("Undo %1"));
    showStep(m_actions["redo"], history.position(), tr("Redo %1"));

    m_actions["stopAsking"]->setEnabled(workspace.toolchain()->isAsking());
    m_actions["saveProfile"]->setEnabled(workspace.toolchain()->hasLessons());
    m_actions["saveFailing"]->setEnabled(workspace.toolchain()->hasFailingModel());

    const Colouring &colouring = workspace.graphView()->loader()->colouring();
    m_actions[colourActions[size_t(colouring.by)]]->setChecked(true);
    for (const char *id : {"colourByHarm", "colourByError"})
        m_actions[id]->setEnabled(colouring.study != nullptr);
    m_actions["layersWithOpened"]->setEnabled(history.position() > 0);
    const Detail &detail = workspace.graphView()->loader()->detail();
    for (const auto &[id, member] : detailActions)
        m_actions[id]->setChecked(detail.*member);
    m_actions["dim"]->setChecked(colouring.dimsShapeArithmetic);
    const std::set<NodeId> &nodes = workspace.graphView()->canvas()->emphasis().nodes;
    m_actions["keep"]->setChecked(!nodes.empty() && workspace.model()->isPinned(*nodes.begin()));
}

QAction *Menus::addAlways(QMenu *menu, const QString &id, const QString &text,
                          const QKeySequence &keys, const std::function<void()> &handler)
{
    auto *action = new QAction(text, m_window);
    m_actions.add(id, action);
    action->setIconText(withoutMnemonic(text));
    action->setShortcut(keys);
    connect(action, &QAction::triggered, this, handler);
    menu->addAction(action);
    return action;
}

QAction *Menus::add(QMenu *menu, const QString &id, const QString &text, const QKeySequence &keys,
                    const Handler &handler)
{
    return m_modelActions.emplace_back(
        addAlways(menu, id, text, keys, [this, handler] { handler(*m_window->workspace()); }));
}

void Menus::addCommand(QMenu *menu, const QString &name, const QString &text,
                       const QKeySequence &keys)
{
    if (!findCommand(name))
        reportBug("There is no command “" + name + "”.");
    add(menu, name, text, keys, [name](Workspace &w) { w.commands()->ask({name}); });
}

void Menus::addForCanvas(QMenu *menu, const QString &id, const QString &text,
                         const QKeySequence &keys, const Handler &handler)
{
    add(menu, id, text, keys, handler)->setShortcutContext(Qt::WidgetShortcut);
}

QMenu *Menus::addSubmenu(QMenu *menu, const QString &id, const QString &title)
{
    QMenu *submenu = menu->addMenu(title);
    m_actions.add(id, submenu->menuAction());
    return submenu;
}

void Menus::createFileMenu()
{
    QMenu *menu = m_window->menuBar()->addMenu(tr("&File"));
    addAlways(menu, "open", tr("&Open…"), QKeySequence::Open,
              [this] { m_window->chooseAndOpen(); });
    QMenu *recent = menu->addMenu(tr("Open &Recent"));
    connect(menu, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString &path : FileController::recentFiles())
            recent->addAction(QString(path).replace('&', "&&"), this,
                              [this, path] { m_window->open(path); });
        recent->setEnabled(!recent->isEmpty());
    });
    QMenu *examples = menu->addMenu(tr("Open E&xample"));
    for (const Example &example : allExamples())
        examples->addAction(example.title, this,
                            [this, id = example.id] { m_window->openExample(id); });
    add(menu, "reload", tr("Re&load"), Qt::Key_F5, [](Workspace &w) { w.files()->reload(); });
    menu->addSeparator();
    add(menu, "save", tr("&Save"), QKeySequence::Save, [](Workspace &w) {
        if (w.mayIgnoreDrafts())
            w.files()->save();
    });
    add(menu, "saveAs", tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, [](Workspace &w) {
        if (w.mayIgnoreDrafts())
            w.files()->saveAs();
    });
    QMenu *weights = menu->addMenu(tr("Store &Weights"));
    addCommand(weights, "embed-data", tr("Inside the &Model"));
    addCommand(weights, "external-data", tr("In &One Data File"));
    addCommand(weights, "external-data-per-tensor", tr("In a File &Each"));
    add(menu, "locate", tr("Locate &Data File…"), {},
        [](Workspace &w) { w.files()->locateData(); });
    menu->addSeparator();
    add(menu, "saveRecipe", tr("Save &Edits as Recipe…"), {},
        [](Workspace &w) { w.files()->saveRecipe(); });
    add(menu, "replayRecipe", tr("Repla&y Recipe…"), {},
        [](Workspace &w) { w.files()->replayRecipe(); });
    add(menu, "export", tr("Export &Picture…"), Qt::CTRL | Qt::SHIFT | Qt::Key_E,
        [](Workspace &w) { w.exportPicture(); });
    menu->addSeparator();

    addAlways(menu, "preferences", tr("Pre&ferences…"), Qt::CTRL | Qt::Key_Comma, [this] {
        editPreferences(m_window, m_window->session()->catalog()->all(),
                        m_window->session()->checker()->criteria().target);
    });
    addAlways(menu, "close", tr("&Close"), Qt::CTRL | Qt::Key_W,
              [this] { m_window->closeCurrentTab(); });
    addAlways(menu, "quit", tr("&Quit"), Qt::CTRL | Qt::Key_Q, QApplication::closeAllWindows);
}

void Menus::createEditMenu()
{
    QMenu *menu = m_window->menuBar()->addMenu(tr("&Edit"));
    const auto stepBy = [](int direction) {
        return [direction](Workspace &w) {
            w.banner()->hide();
            w.session()->document()->moveTo(w.session()->document()->history().position()
                                            + direction);
        };
    };
    add(menu, "undo", tr("&Undo"), QKeySequence::Undo, stepBy(-1));
    add(menu, "redo", tr("&Redo"), {}, stepBy(1))
        ->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    menu->addSeparator();
    addForCanvas(menu, "cut", tr("Cu&t"), QKeySequence::Cut,
                 [](Workspace &w) { w.edits()->cut(); });
    addForCanvas(menu, "copy", tr("&Copy"), QKeySequence::Copy,
                 [](Workspace &w) { w.edits()->copy(); });
    addForCanvas(menu, "paste", tr("&Paste"), QKeySequence::Paste,
                 [](Workspace &w) { w.edits()->paste(); });
    add(menu, "copyName", tr("Cop&y Name"), Qt::CTRL | Qt::SHIFT | Qt::Key_C,
        [](Workspace &w) { w.edits()->copyName(); });
    addForCanvas(menu, "selectAll", tr("Se&lect All"), QKeySequence::SelectAll,
                 [](Workspace &w) { w.graphView()->selection()->selectAll(); });
    add(menu, "find", tr("&Find…"), QKeySequence::Find,
        [](Workspace &w) { w.graphView()->startFinding(); });
    menu->addSeparator();
    add(menu, "edit", tr("&Edit or Replace…"), Qt::CTRL | Qt::Key_E,
        [](Workspace &w) { w.edits()->editSelection(); });
    add(menu, "editAsText", tr("Edit as Te&xt"), Qt::CTRL | Qt::Key_U, [](Workspace &w) {
        w.showPanel("text");
        w.panel<TextPanel>()->setFocus();
    });
    addForCanvas(menu, "rename", tr("Rena&me…"), Qt::Key_F2,
                 [](Workspace &w) { w.edits()->rename(); });
    add(menu, "addNode", tr("Add &Node…"), Qt::CTRL | Qt::Key_N,
        [](Workspace &w) { w.edits()->addNode("add-node"); });
    add(menu, "insertNode", tr("&Insert Node on Edge…"), Qt::CTRL | Qt::Key_I,
        [](Workspace &w) { w.edits()->addNode("insert-node"); });
    addForCanvas(menu, "bypass", tr("&Bypass"), Qt::CTRL | Qt::Key_Delete,
                 [](Workspace &w) { w.edits()->runOnNodes("bypass"); });
    addForCanvas(menu, "delete", tr("Delete"), Qt::Key_Delete,
                 [](Workspace &w) { w.edits()->deleteSelection(); });
    QMenu *tensor = addSubmenu(menu, "tensorMenu", tr("Ten&sor"));
    add(tensor, "substitute", tr("&Use Another Tensor…"), {},
        [](Workspace &w) { w.edits()->substituteTensor(); });
    add(tensor, "makeConstant", tr("Replace with a &Constant…"), {},
        [](Workspace &w) { w.edits()->makeConstant(); });
    add(tensor, "makeInput", tr("Make an &Input"), {},
        [](Workspace &w) { w.edits()->runOnTensor("make-input"); });
    add(tensor, "makeOutput", tr("Expose as an &Output"), {},
        [](Workspace &w) { w.edits()->runOnTensor("add-output"); });
    QMenu *interface = menu->addMenu(tr("Add to the M&odel"));
    addCommand(interface, "add-input", tr("&Input…"));
    add(interface, "addOutput", tr("&Output…"), {},
        [](Workspace &w) { w.edits()->addToInterface("add-output"); });
    addCommand(interface, "set-import", tr("Opset I&mport…"));
    addCommand(interface, "set-metadata", tr("Meta&data…"));
    menu->addSeparator();
    add(menu, "decompose", tr("&Decompose"), Qt::CTRL | Qt::Key_D,
        [](Workspace &w) { w.edits()->decompose(false); });
    add(menu, "decomposeAll", tr("Decompose &All of This Type"), Qt::CTRL | Qt::SHIFT | Qt::Key_D,
        [](Workspace &w) { w.edits()->decompose(true); });
    add(menu, "keep", tr("&Keep When Simplifying"), {}, [](Workspace &w) {
        w.model()->setPinned(w.edits()->nodes(), w.action("keep")->isChecked());
    })->setCheckable(true);
}

void Menus::createViewMenu()
{
    QMenu *menu = m_window->menuBar()->addMenu(tr("&View"));
    QMenu *zoom = menu->addMenu(tr("&Zoom"));
    add(zoom, "zoomIn", tr("Zoom &In"), {}, [](Workspace &w) {
        w.graphView()->canvas()->zoomBy(1.25);
    })->setShortcuts({Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal});
    add(zoom, "zoomOut", tr("Zoom &Out"), QKeySequence::ZoomOut,
        [](Workspace &w) { w.graphView()->canvas()->zoomBy(0.8); });
    add(zoom, "actualSize", tr("&Actual Size"), Qt::CTRL | Qt::Key_0, [](Workspace &w) {
        w.graphView()->canvas()->setView(w.graphView()->canvas()->centre(), 1);
    });
    add(zoom, "fit", tr("&Whole Graph"), Qt::CTRL | Qt::Key_9,
        [](Workspace &w) { w.graphView()->canvas()->fitAll(); });
    createThemeMenu(menu);
    createColourMenu(menu);
    addDetailSwitches(menu);
    QMenu *focus = addSubmenu(menu, "focusMenu", tr("F&ocus"));
    add(focus, "neighbourhood", tr("&Neighbourhood"), Qt::ALT | Qt::Key_1,
        [](Workspace &w) { w.graphView()->navigator()->setFocus(Focus::Neighbourhood); });
    add(focus, "ancestors", tr("&Ancestors"), Qt::ALT | Qt::Key_2,
        [](Workspace &w) { w.graphView()->navigator()->setFocus(Focus::Ancestors); });
    add(focus, "descendants", tr("&Descendants"), Qt::ALT | Qt::Key_3,
        [](Workspace &w) { w.graphView()->navigator()->setFocus(Focus::Descendants); });
    add(focus, "unfocus", tr("&Show All Nodes"), Qt::ALT | Qt::Key_0,
        [](Workspace &w) { w.graphView()->navigator()->setFocus(std::nullopt); });
    menu->addSeparator();
    add(menu, "collapse", tr("Collapse &Scope"), Qt::CTRL | Qt::Key_BracketLeft,
        [](Workspace &w) { w.graphView()->navigator()->collapseAroundSelection(); });
    add(menu, "collapseAll", tr("Collapse to La&yers"), Qt::CTRL | Qt::Key_8,
        [](Workspace &w) { w.graphView()->loader()->collapseToLayers(); });
    add(menu, "expandAll", tr("&Expand All"), Qt::CTRL | Qt::Key_BracketRight,
        [](Workspace &w) { w.graphView()->loader()->expandAll(); });
    menu->addSeparator();
    add(menu, "nextFinding", tr("&Next Finding"), Qt::Key_F8,
        [](Workspace &w) { w.panel<FindingsPanel>()->step(1); });
    add(menu, "previousFinding", tr("&Previous Finding"), Qt::SHIFT | Qt::Key_F8,
        [](Workspace &w) { w.panel<FindingsPanel>()->step(-1); });
    add(menu, "back", tr("&Back"), Qt::ALT | Qt::Key_Left,
        [](Workspace &w) { w.graphView()->navigator()->goBack(); });
    add(menu, "forward", tr("&Forward"), Qt::ALT | Qt::Key_Right,
        [](Workspace &w) { w.graphView()->navigator()->goForward(); });
    add(menu, "leave", tr("&Leave Subgraph"), Qt::ALT | Qt::Key_Up,
        [](Workspace &w) { w.graphView()->navigator()->leave(); });
    menu->addSeparator();
    add(menu, "showValues", tr("Show &Values"), Qt::Key_F4,
        [](Workspace &w) { w.showValues(w.graphView()->selection()->value()); });
    add(menu, "whyNotConstant", tr("&Why Is This Not Constant?"), {}, [](Workspace &w) {
        w.graphView()->selection()->select(
            {w.graphView()->selection()->place().node, w.graphView()->selection()->value()});
        w.graphView()->navigator()->showCauseOf(w.graphView()->selection()->value());
    });
    menu->addSeparator();
    QMenu *panels = menu->addMenu(tr("P&anels"));
    for (const PanelDeclaration &panel : allPanels())
        add(panels, panel.id + "Panel", panel.title, {},
            [id = panel.id](Workspace &w) { w.togglePanel(id); });
    addAlways(menu, "nextTab", tr("Next &Tab"), Qt::CTRL | Qt::Key_PageDown,
              [this] { m_window->stepTab(1); });
    addAlways(menu, "previousTab", tr("P&revious Tab"), Qt::CTRL | Qt::Key_PageUp,
              [this] { m_window->stepTab(-1); });
}

void Menus::createColourMenu(QMenu *view)
{
    QMenu *menu = view->addMenu(tr("&Colour by"));
    auto *group = new QActionGroup(this);
    const QStringList titles{tr("&Verdict"),
                             tr("&Constness"),
                             tr("Operator &Kind"),
                             tr("&Parameters"),
                             tr("&Multiply-Accumulates"),
                             tr("&Time in the Last Run"),
                             tr("&Harm to the Outputs"),
                             tr("&Accumulated Error")};
    for (int index = 0; index < titles.size(); ++index) {
        const auto by = Colouring::By(index);
        // Choosing one again goes back to the verdicts, so that its key toggles.
        const auto choose = [this, by](Workspace &w) {
            Colouring colouring = w.graphView()->loader()->colouring();
            colouring.by = colouring.by == by ? Colouring::By::Verdict : by;
            w.graphView()->loader()->setColouring(colouring);
            if (by == Colouring::By::Time && !w.graphView()->diagnosis()->criteria.run)
                w.runs()->run(false);
            refresh();
        };
        const QKeySequence keys =
            by == Colouring::By::Constness ? Qt::CTRL | Qt::Key_K : QKeySequence();
        group->addAction(add(menu, colourActions[index], titles[index], keys, choose))
            ->setCheckable(true);
    }
    add(view, "dim", tr("&Dim Shape Arithmetic"), Qt::CTRL | Qt::SHIFT | Qt::Key_K,
        [](Workspace &w) {
            Colouring colouring = w.graphView()->loader()->colouring();
            colouring.dimsShapeArithmetic = w.action("dim")->isChecked();
            w.graphView()->loader()->setColouring(colouring);
        })
        ->setCheckable(true);
}

void Menus::addDetailSwitches(QMenu *view)
{
    const QStringList titles{tr("&Hide Shape Arithmetic and Folded Nodes"), tr("Show Node Na&mes"),
                             tr("Stac&k Repeated Layers")};
    const std::array<QKeySequence, 3> keys{Qt::CTRL | Qt::Key_H};
    for (size_t index = 0; index < detailActions.size(); ++index) {
        const auto toggle = [member = detailActions[index].second](Workspace &w) {
            Detail detail = w.graphView()->loader()->detail();
            detail.*member = !(detail.*member);
            w.graphView()->loader()->setDetail(detail);
        };
        add(view, detailActions[index].first, titles[qsizetype(index)], keys[index], toggle)
            ->setCheckable(true);
    }
}

void Menus::createThemeMenu(QMenu *view)
{
    QMenu *menu = view->addMenu(tr("Theme"));
    auto *group = new QActionGroup(this);
    for (const auto &[name, title] : {std::pair(QString(), tr("As the &System")),
                                      {"light", tr("&Light")},
                                      {"dark", tr("&Dark")}}) {
        QAction *action = addAlways(menu, "theme:" + name, title, {}, [name = name] {
            Preferences preferences = Preferences::load();
            preferences.theme = name;
            preferences.save();
            applyTheme(name);
        });
        action->setData(name);
        group->addAction(action)->setCheckable(true);
    }
    connect(menu, &QMenu::aboutToShow, this, [group] {
        for (QAction *action : group->actions())
            action->setChecked(action->data() == Preferences::load().theme);
    });
}

void Menus::createHelpMenu()
{
    QMenu *menu = m_window->menuBar()->addMenu(tr("&Help"));
    addAlways(menu, "palette", tr("Find a &Command…"), Qt::CTRL | Qt::SHIFT | Qt::Key_P,
              [this] { (new CommandPalette(m_window->menuBar()->actions(), m_window))->open(); });
    addAlways(menu, "about", tr("&About Opmend"), {}, [this] {
        QMessageBox::about(m_window, tr("About Opmend"),
                           "<p>"
                               + tr("A viewer and editor for ONNX models that a toolchain has "
                                    "refused. Free software under the GNU GPL, version 3 or later.")
                               + "</p><p>" + tr("The Chinese texts are model-translated.")
                               + "</p><pre>" + versionsText().toHtmlEscaped() + "</pre>");
    });
    addAlways(menu, "aboutQt", tr("About &Qt"), {}, QApplication::aboutQt);
}

} // namespace opmend
