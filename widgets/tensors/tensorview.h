// One tensor: a slice of its values as a grid or a heat map, and statistics of all of them.
#pragma once

#include "core/session/job.h"
#include "core/view/tensorslice.h"

#include <QWidget>

class QBoxLayout;
class QLabel;
class QSpinBox;
class QTableView;

namespace opmend {

class HeatMap;
class Histogram;
class TensorGridModel;

class TensorView : public QWidget
{
    Q_OBJECT

public:
    explicit TensorView(QWidget *parent = nullptr);

    const TensorPtr &tensor() const { return m_tensor; }
    /// Null shows `note` in its place.
    void setTensor(const TensorPtr &tensor, bool isEditable, const QString &note = {});
    void setShowsHeatMap(bool shows);
    /// The selected cells, or else the slice, with tabs between columns.
    Result<QString> text() const;

signals:
    void elementEdited(qint64 position, const QString &text);

private:
    void createAxisBoxes();
    QSpinBox *addSpinBox(const QString &name, int minimum, int64_t maximum);
    void showSlice();

    TensorPtr m_tensor;
    bool m_isEditable = false;
    std::vector<int64_t> m_indices;
    QBoxLayout *m_axes;
    QList<QSpinBox *> m_axisBoxes;
    std::array<QSpinBox *, 2> m_offsets{};
    TensorGridModel *m_cells;
    QTableView *m_grid;
    HeatMap *m_heatMap;
    QLabel *m_figures;
    Histogram *m_histogram;
    QLabel *m_note;
    Job m_summarising;
    Job m_drawing;
};

} // namespace opmend
