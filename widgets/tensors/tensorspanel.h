// The table of a model's constants, beside the values of one of them or of a computed tensor.
#pragma once

#include "core/session/session.h"

#include <QWidget>

class QLabel;
class QSortFilterProxyModel;
class QToolBar;
class QTreeView;

namespace opmend {

class ConstantsModel;
class TensorView;

class TensorsPanel : public QWidget
{
    Q_OBJECT

public:
    explicit TensorsPanel(Session *session, QWidget *parent = nullptr);

    /// A tensor that is not stored is computed by running the model.
    void showValue(ValueId id);
    void importFrom(const QString &path);
    void exportTo(const QString &path);
    QSize sizeHint() const override { return {600, 110}; }

signals:
    void placeChosen(opmend::Place place);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QToolBar *createTools();
    void refresh();
    void copy();

    Session *m_session;
    ConstantsModel *m_constants;
    QSortFilterProxyModel *m_sorted;
    QTreeView *m_table;
    TensorView *m_view;
    QLabel *m_title = nullptr;
    ValueId m_value;
    uint64_t m_revision = 0;
    Job m_computing;
    Job m_exporting;
};

} // namespace opmend
