// The initializers and Constant nodes of a model, as a table.
#pragma once

#include "core/model/model.h"

#include <QAbstractTableModel>

namespace opmend {

class ConstantsModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column {
        NameColumn,
        TypeColumn,
        ShapeColumn,
        BytesColumn,
        StorageColumn,
        UsersColumn,
        ColumnCount
    };
    static constexpr int sortRole = Qt::UserRole;

    using QAbstractTableModel::QAbstractTableModel;

    void setModel(const Model &model);
    ValueId valueAt(int row) const { return m_values.at(row); }
    /// -1 if it is no constant.
    int rowOf(ValueId id) const;

    int rowCount(const QModelIndex &parent = {}) const override
    {
        return parent.isValid() ? 0 : int(m_values.size());
    }
    int columnCount(const QModelIndex &parent = {}) const override
    {
        return parent.isValid() ? 0 : ColumnCount;
    }
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    Model m_model;
    std::vector<ValueId> m_values;
};

} // namespace opmend
