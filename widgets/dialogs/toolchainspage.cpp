#include "toolchainspage.h"

#include "formdialog.h"

#include <QComboBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>
#include <QTreeWidget>

namespace opmend {

ToolchainsPage::ToolchainsPage(Preferences &preferences, const std::vector<ProfilePtr> &targets,
                               const ProfilePtr &current)
    : m_preferences(preferences)
    , m_found(new QTreeWidget)
    , m_status(new QLabel)
    , m_places(new QListWidget)
{
    m_found->setAccessibleName(tr("Installed toolchains"));
    m_found->setHeaderLabels({tr("Target"), tr("Toolchain"), tr("Where")});
    m_found->setRootIsDecorated(false);
    m_found->setTextElideMode(Qt::ElideMiddle);
    m_found->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_found->header()->setSectionResizeMode(2, QHeaderView::Stretch);
    m_status->setTextFormat(Qt::PlainText);
    m_status->setWordWrap(true);

    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_found, 1);
    layout->addWidget(m_status);
    auto *heading = new QLabel(tr("&Places to look in, before PATH"));
    heading->setBuddy(m_places);
    layout->addWidget(heading);
    layout->addLayout(createPlaces());
    layout->addLayout(createCommand(targets, current));
}

QLayout *ToolchainsPage::createPlaces()
{
    m_places->setAccessibleName(tr("Places"));
    m_places->setMaximumHeight(5 * fontMetrics().lineSpacing());
    auto *add = new QPushButton(tr("&Add…"));
    auto *remove = new QPushButton(tr("&Remove"));
    remove->setEnabled(false);
    connect(add, &QPushButton::clicked, this, &ToolchainsPage::addPlace);
    connect(remove, &QPushButton::clicked, this, &ToolchainsPage::removePlace);
    connect(m_places, &QListWidget::currentRowChanged, remove,
            [remove](int row) { remove->setEnabled(row >= 0); });
    auto *layout = new QGridLayout;
    layout->addWidget(m_places, 0, 0, 3, 1);
    layout->addWidget(add, 0, 1);
    layout->addWidget(remove, 1, 1);
    return layout;
}

QLayout *ToolchainsPage::createCommand(std::vector<ProfilePtr> targets, const ProfilePtr &current)
{
    if (current && std::ranges::count(targets, current->id, &Profile::id) == 0)
        targets.push_back(current);
    auto *target = new QComboBox;
    for (const ProfilePtr &each : targets)
        target->addItem(each->name, each->id);
    target->setCurrentIndex(std::max(target->findData(current ? current->id : QString()), 0));
    auto *command = new QLineEdit(m_preferences.commands.value(target->currentData().toString()));
    command->setPlaceholderText("trtexec --onnx={}");
    connect(target, &QComboBox::currentIndexChanged, command, [=, this] {
        command->setText(m_preferences.commands.value(target->currentData().toString()));
    });
    connect(command, &QLineEdit::textEdited, this, [=, this](const QString &text) {
        m_preferences.commands[target->currentData().toString()] = text.trimmed();
    });
    auto *seconds = new QSpinBox;
    seconds->setRange(1, 86400);
    seconds->setSuffix(" s");
    seconds->setValue(m_preferences.secondsAllowed);
    connect(seconds, &QSpinBox::valueChanged, this,
            [this](int value) { m_preferences.secondsAllowed = value; });

    auto *explanation = new QLabel(
        tr("A command of your own is used in place of an adapter, with {} for the model. No "
           "shell reads it: put double quotes around an argument with spaces."));
    explanation->setWordWrap(true);
    auto *form = new QFormLayout;
    form->addRow(explanation);
    form->addRow(tr("&Target"), target);
    form->addRow(tr("C&ommand"), command);
    form->addRow(tr("Time li&mit of a run"), seconds);
    return form;
}

void ToolchainsPage::showEvent(QShowEvent *event)
{
    if (!event->spontaneous())
        search();
}

void ToolchainsPage::addPlace()
{
    const auto siteOf = [](const QStringList &lines) {
        return Site{lines[0].trimmed(), lines[1].trimmed(), lines[2].trimmed()};
    };
    const std::optional<QStringList> lines = askForLines(
        this, tr("Add a Place"),
        tr("Name a Python environment, or a prefix such as “docker exec NAME”, or both. A prefix "
           "needs a folder that "
           "both sides see: FOLDER, or FOLDER:INSIDE if its name differs there."),
        {{tr("Python environment"), {}}, {tr("Prefix"), {}}, {tr("Shared folder"), {}}},
        [&](const QStringList &typed) -> Result<> {
            if (siteOf(typed).isPath())
                return failure(tr("Name an environment or a prefix."));
            return siteOf(typed).check();
        });
    if (!lines)
        return;
    if (const Site site = siteOf(*lines).absolute();
        std::ranges::count(m_preferences.sites, site) == 0)
        m_preferences.sites.push_back(site);
    search();
}

void ToolchainsPage::removePlace()
{
    m_preferences.sites.erase(m_preferences.sites.begin() + m_places->currentRow());
    search();
}

void ToolchainsPage::search()
{
    m_places->clear();
    for (const Site &site : m_preferences.sites)
        m_places->addItem(site.text());
    m_status->setText(tr("Searching…"));
    m_searching.start(
        [preferences = m_preferences](const Cancellation &cancellation) {
            return preferences.withCommands(
                findToolchains(preferences.sitesWithPath(), cancellation));
        },
        [this](const Result<Inventory> &inventory) {
            if (inventory)
                showInventory(*inventory);
            else
                m_status->setText(inventory.error().message);
        });
}

void ToolchainsPage::showInventory(const Inventory &inventory)
{
    m_found->clear();
    for (const auto &[target, toolchain] : inventory.found) {
        const QString caveat = toolchain.caveat();
        auto *row = new QTreeWidgetItem(
            m_found,
            {target, toolchain.title() + (caveat.isEmpty() ? "" : " (" + tr("untried") + ')'),
             toolchain.place()});
        row->setToolTip(1, caveat.toHtmlEscaped());
    }
    QStringList sentences = inventory.problems;
    if (const QStringList missing = inventory.missingTargets(); !missing.isEmpty())
        sentences += tr("Not found: %1.").arg(missing.join(", "));
    m_status->setText(sentences.join('\n'));
}

} // namespace opmend
