#include "tensorview.h"

#include "core/view/texts.h"
#include "tensorgridmodel.h"
#include "tensorplots.h"
#include "widgets/panels/fitting.h"
#include "widgets/panels/fixbuttons.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QSpinBox>
#include <QTableView>

namespace opmend {
namespace {

QString figuresHtml(const Result<TensorSummary> &summary)
{
    if (!summary)
        return summary.error().message.toHtmlEscaped();
    QString html = "<table cellspacing='0'>";
    for (const QStringList &row : summaryRows(*summary))
        html += "<tr><td>" + row[0] + "&nbsp;&nbsp;</td><td>" + row[1] + "</td></tr>";
    return html + "</table>";
}

} // namespace

TensorView::TensorView(QWidget *parent)
    : QWidget(parent)
    , m_axes(new QHBoxLayout)
    , m_cells(new TensorGridModel(this))
    , m_grid(new QTableView)
    , m_heatMap(new HeatMap)
    , m_figures(new QLabel)
    , m_histogram(new Histogram)
    , m_note(wrappingLabel({}))
{
    m_grid->setAccessibleName(tr("Values"));
    m_grid->setModel(m_cells);
    m_grid->setFrameShape(QFrame::NoFrame);
    m_grid->setTabKeyNavigation(false);
    m_grid->setSelectionMode(QAbstractItemView::ContiguousSelection);
    m_grid->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 4);
    m_grid->horizontalHeader()->setDefaultSectionSize(
        fontMetrics().horizontalAdvance("-0.0000000000") + 8);
    m_heatMap->hide();
    m_figures->setObjectName("figures");
    m_figures->setTextFormat(Qt::RichText);
    m_figures->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_figures->setWordWrap(true);
    m_figures->setAlignment(Qt::AlignTop);
    m_figures->setFixedWidth(fontMetrics().horizontalAdvance("Deviation  -0.0000000000") + 8);
    m_figures->setMinimumHeight(1);
    m_note->setObjectName("note");
    m_note->setMargin(6);
    m_note->setAlignment(Qt::AlignTop);
    m_note->setMinimumHeight(1);
    m_note->hide();
    connect(m_cells, &TensorGridModel::elementEdited, this, &TensorView::elementEdited);

    auto *values = new QVBoxLayout;
    values->addLayout(m_axes);
    values->addWidget(m_note, 1);
    values->addWidget(m_grid, 1);
    values->addWidget(m_heatMap, 1);
    auto *statistics = new QVBoxLayout;
    statistics->addWidget(m_figures);
    statistics->addWidget(m_histogram, 1);
    auto *columns = new QHBoxLayout(this);
    columns->setContentsMargins(0, 0, 6, 2);
    columns->addLayout(values, 1);
    columns->addLayout(statistics);
}

void TensorView::setTensor(const TensorPtr &tensor, bool isEditable, const QString &note)
{
    if (tensor && tensor == m_tensor)
        return;
    const bool keepsSlice = tensor && m_tensor && tensor->dims == m_tensor->dims;
    m_tensor = tensor;
    m_isEditable = isEditable;
    if (!keepsSlice)
        createAxisBoxes();
    showSlice();

    m_summarising.cancel();
    m_histogram->setCounts({});
    const bool isNumeric = tensor && tensor->element != ElementType::String;
    m_figures->setText(isNumeric ? tr("Reading…") : QString());
    constexpr qsizetype longestNote = 400;
    setWrappingText(m_note, note.size() > longestNote ? note.left(longestNote) + "…" : note);
    m_note->setVisible(!tensor && !note.isEmpty());
    m_grid->setVisible(m_heatMap->isHidden() && m_note->isHidden());
    if (isNumeric) {
        m_summarising.start(
            [tensor](const Cancellation &cancellation) {
                return summarise(tensor, 32, cancellation);
            },
            [this](const Result<TensorSummary> &summary) {
                m_figures->setText(figuresHtml(summary));
                m_histogram->setCounts(summary.value_or(TensorSummary()).histogram);
            });
    }
}

QSpinBox *TensorView::addSpinBox(const QString &name, int minimum, int64_t maximum)
{
    auto *box = new QSpinBox;
    box->setAccessibleName(name);
    box->setToolTip(name);
    box->setRange(minimum, int(std::clamp<int64_t>(maximum, 0, INT32_MAX)));
    m_axes->addWidget(box);
    return box;
}

void TensorView::createAxisBoxes()
{
    clearLayout(m_axes);
    m_axisBoxes.clear();
    m_indices = m_tensor ? TensorSlice::lastAxesOf(*m_tensor) : std::vector<int64_t>();
    constexpr size_t mostAxes = 16;
    const size_t choosableAxes = m_indices.size() > 1 ? std::min(m_indices.size(), mostAxes) : 0;
    for (size_t axis = 0; axis < choosableAxes; ++axis) {
        QSpinBox *box = m_axisBoxes.emplace_back(
            addSpinBox(tr("Index on axis %1; below 0 is all of it").arg(axis), TensorSlice::whole,
                       m_tensor->dims[axis] - 1));
        box->setSpecialValueText(tr("all"));
        box->setValue(int(m_indices[axis]));
        connect(box, &QSpinBox::valueChanged, this, [this, axis](int index) {
            m_indices[axis] = index;
            for (qsizetype other = 0; other < m_axisBoxes.size()
                                      && std::ranges::count(m_indices, TensorSlice::whole) > 2;
                 ++other) {
                if (size_t(other) != axis && m_indices[other] == TensorSlice::whole)
                    m_axisBoxes[other]->setValue(0);
            }
            showSlice();
        });
    }
    m_offsets = {addSpinBox(tr("First row"), 0, 0), addSpinBox(tr("First column"), 0, 0)};
    for (QSpinBox *box : m_offsets) {
        box->setPrefix(box->accessibleName() + ' ');
        box->setSingleStep(TensorGridModel::mostSections);
        connect(box, &QSpinBox::valueChanged, this, &TensorView::showSlice);
    }
    m_axes->addStretch();
}

void TensorView::showSlice()
{
    const auto slice =
        m_tensor ? std::make_shared<const TensorSlice>(m_tensor, m_indices) : nullptr;
    for (QSpinBox *box : m_offsets) {
        int64_t count = 0;
        if (slice)
            count = box == m_offsets[0] ? slice->rows() : slice->columns();
        const QSignalBlocker blocker(box);
        box->setMaximum(count > TensorGridModel::mostSections
                            ? int(std::min<int64_t>(count - 1, INT32_MAX))
                            : 0);
        box->setVisible(box->maximum() > 0);
    }
    m_cells->setSlice(slice, m_offsets[0]->value(), m_offsets[1]->value(), m_isEditable);

    m_drawing.cancel();
    m_heatMap->setImage({});
    if (slice && !m_heatMap->isHidden()) {
        m_drawing.start(
            [tensor = m_tensor, indices = m_indices](const Cancellation &cancellation) {
                return HeatMap::imageOf({tensor, indices}, cancellation);
            },
            [this](const Result<QImage> &image) {
                if (image)
                    m_heatMap->setImage(*image);
                else
                    m_figures->setText(image.error().message.toHtmlEscaped());
            });
    }
}

void TensorView::setShowsHeatMap(bool shows)
{
    m_grid->setVisible(!shows && m_note->isHidden());
    m_heatMap->setVisible(shows);
    if (m_tensor)
        showSlice();
}

Result<QString> TensorView::text() const
{
    constexpr qint64 mostCopied = 1000000;
    const QItemSelection selected = m_grid->selectionModel()->selection();
    const QRect cells = selected.isEmpty()
                            ? QRect(0, 0, m_cells->columnCount(), m_cells->rowCount())
                            : QRect(selected[0].left(), selected[0].top(), selected[0].width(),
                                    selected[0].height());
    if (qint64(cells.width()) * cells.height() > mostCopied)
        return failure(tr("That is more than a million values. Select fewer, or export them."));
    QString lines;
    for (int row = cells.top(); row <= cells.bottom(); ++row) {
        QStringList line;
        for (int column = cells.left(); column <= cells.right(); ++column)
            line += m_cells->index(row, column).data().toString();
        lines += line.join('\t').trimmed() + '\n';
    }
    return lines;
}

} // namespace opmend
