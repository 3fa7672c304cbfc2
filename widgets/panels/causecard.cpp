#include "causecard.h"

#include "findingsmodel.h"
#include "fitting.h"
#include "fixbuttons.h"
#include "widgets/drawing/theme.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QToolButton>
#include <QTreeView>

namespace opmend {

CauseCard::CauseCard(ExplanationPtr explanation, size_t index, QWidget *parent)
    : QFrame(parent)
    , m_explanation(std::move(explanation))
    , m_index(index)
    , m_column(new QVBoxLayout(this))
    , m_remedies(new QVBoxLayout)
    , m_cures(new QVBoxLayout)
    , m_folds(new QHBoxLayout)
{
    constexpr int longestText = 300;
    const Cause &own = cause();
    setAccessibleName(own.title);
    setFocusPolicy(Qt::StrongFocus);
    m_column->setContentsMargins(10, 8, 10, 7);
    m_column->setSpacing(5);
    m_column->addLayout(createHeading());
    if (!own.text.isEmpty())
        m_column->addWidget(wrappingLabel(
            own.text.size() > longestText ? own.text.left(longestText) + "…" : own.text));
    m_column->addLayout(m_remedies);
    m_column->addLayout(m_cures);
    showCures(m_explanation);
    m_column->addLayout(m_folds);
    m_folds->setSpacing(0);
    if (own.findings.size() > 1)
        addFold(own.findings, tr("%n finding(s)", nullptr, int(own.findings.size())));
    if (!own.consequences.empty())
        addFold(own.consequences, tr("%n consequence(s)", nullptr, int(own.consequences.size())));
    m_folds->addStretch();
}

QLayout *CauseCard::createHeading()
{
    const Cause &own = cause();
    auto *icon = new QLabel;
    icon->setPixmap(
        Theme::current().swatch(own.verdict()).icon().pixmap(QSize(17, 17), devicePixelRatioF()));
    QLabel *title = wrappingLabel(own.title);
    makeBold(title);
    const int errors = own.errorCount();
    auto *count = new QLabel(errors > 0 ? Tr::tr("%n error(s)", nullptr, errors)
                                        : QString("%L1").arg(own.placeCount()));
    count->setObjectName("count");
    count->setForegroundRole(QPalette::PlaceholderText);
    count->setToolTip(tr("It explains %n finding(s).", nullptr, own.findingCount()));
    auto *row = new QHBoxLayout;
    row->setSpacing(6);
    row->addWidget(icon, 0, Qt::AlignTop);
    row->addWidget(title, 1);
    row->addWidget(count, 0, Qt::AlignTop);
    return row;
}

void CauseCard::addRemedy(QWidget *widget)
{
    m_remedies->addWidget(widget);
}

void CauseCard::showCures(ExplanationPtr explanation)
{
    m_explanation = std::move(explanation);
    clearLayout(m_cures);
    for (const Cause::Cure &cure : cause().cures) {
        auto *button = new WrappingButton(cure.title);
        button->setObjectName("cure");
        connect(button, &QPushButton::clicked, this,
                [this, commands = cure.commands] { emit commandsRequested(commands); });
        m_cures->addWidget(button);
    }
}

void CauseCard::addFold(const FindingList &findings, const QString &title)
{
    auto *toggle = new QToolButton;
    toggle->setObjectName("fold");
    toggle->setText(title);
    toggle->setArrowType(Qt::RightArrow);
    toggle->setIconSize({9, 9});
    toggle->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    toggle->setAutoRaise(true);
    toggle->setFixedHeight(fontMetrics().height() + 6);
    m_folds->addWidget(toggle);
    connect(toggle, &QToolButton::clicked, this, [=, this] {
        const bool opens = toggle->arrowType() == Qt::RightArrow;
        delete std::exchange(m_list, nullptr);
        for (QToolButton *each : findChildren<QToolButton *>("fold"))
            each->setArrowType(opens && each == toggle ? Qt::DownArrow : Qt::RightArrow);
        if (opens)
            m_column->addWidget(m_list = createList(findings));
    });
}

QTreeView *CauseCard::createList(const FindingList &findings)
{
    constexpr size_t mostRows = 9;
    auto *list = new QTreeView;
    auto *model = new FindingsModel(list);
    model->setFindings(m_explanation->diagnosis, findings);
    list->setAccessibleName(tr("Findings"));
    list->setModel(model);
    list->setUniformRowHeights(true);
    list->setHeaderHidden(true);
    list->setIndentation(12);
    list->setTextElideMode(Qt::ElideMiddle);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->hideColumn(FindingsModel::BasisColumn);
    list->hideColumn(FindingsModel::MessageColumn);
    if (model->rowCount() == 1)
        list->expandAll();
    list->setFixedHeight(int(std::min(findings.size() + 1, mostRows)) * list->sizeHintForRow(0)
                         + 4);
    connect(list->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [=, this](const QModelIndex &index) {
                if (index.isValid())
                    emit findingChosen(*model->findingsAt(index).front());
            });
    return list;
}

void CauseCard::choose()
{
    if (cause().kind == Cause::Kind::Fault)
        emit findingChosen(*cause().findings.front());
    else
        emit placeChosen(cause().place);
}

void CauseCard::paintEvent(QPaintEvent *)
{
    const Theme theme = Theme::current();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? theme.selection : theme.divider);
    painter.setBrush(theme.box);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 7, 7);
}

void CauseCard::mouseReleaseEvent(QMouseEvent *)
{
    choose();
}

void CauseCard::keyPressEvent(QKeyEvent *event)
{
    if (hasFocus() && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Space))
        choose();
    else
        QFrame::keyPressEvent(event);
}

} // namespace opmend
