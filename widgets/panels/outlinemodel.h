// The scopes of a scene as a tree, each with the verdicts inside it.
#pragma once

#include "widgets/drawing/picture.h"

#include <QAbstractItemModel>

namespace opmend {

/// An index's ID is its scope.
class OutlineModel : public QAbstractItemModel
{
    Q_OBJECT

public:
    enum Column { NameColumn, VerdictColumn, ColumnCount };

    using QAbstractItemModel::QAbstractItemModel;

    /// Keeps the rows if the scopes have the same paths.
    void setScene(const ScenePtr &scene, const DiagnosisPtr &diagnosis);
    QModelIndex indexOf(int scope) const;

    QModelIndex index(int row, int column, const QModelIndex &parent = {}) const override;
    QModelIndex parent(const QModelIndex &child) const override;
    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex & = {}) const override { return ColumnCount; }
    QVariant data(const QModelIndex &index, int role) const override;

private:
    ScenePtr m_scene;
    std::unordered_map<int, VerdictCounts> m_counts;
};

} // namespace opmend
