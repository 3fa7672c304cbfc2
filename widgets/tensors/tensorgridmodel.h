// A slice of a tensor, of which only the cells on screen are read.
#pragma once

#include "core/view/tensorslice.h"

#include <QAbstractTableModel>
#include <QPoint>

namespace opmend {

class TensorGridModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    /// Qt's headers take memory for each section, so a longer axis shows from an offset.
    static constexpr int mostSections = 100000;

    using QAbstractTableModel::QAbstractTableModel;

    void setSlice(std::shared_ptr<const TensorSlice> slice, int64_t firstRow, int64_t firstColumn,
                  bool isEditable);

    int rowCount(const QModelIndex &parent = {}) const override
    {
        return parent.isValid() ? 0 : m_size.y();
    }
    int columnCount(const QModelIndex &parent = {}) const override
    {
        return parent.isValid() ? 0 : m_size.x();
    }
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;
    /// Only asks for the change, which comes back as a new slice.
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;

signals:
    void elementEdited(qint64 position, const QString &text);

private:
    std::optional<int64_t> positionOf(const QModelIndex &index) const;

    std::shared_ptr<const TensorSlice> m_slice;
    QPoint m_size;
    int64_t m_firstRow = 0;
    int64_t m_firstColumn = 0;
    bool m_isEditable = false;
};

} // namespace opmend
