// The findings of a diagnosis as a tree.
#pragma once

#include "core/diagnosis/diagnosis.h"

#include <QAbstractItemModel>
#include <QIcon>

namespace opmend {

/// Findings, worst first. Equal ones are the children of one row.
class FindingsModel : public QAbstractItemModel
{
    Q_OBJECT

public:
    enum Column { PlaceColumn, BasisColumn, MessageColumn, ColumnCount };

    using QAbstractItemModel::QAbstractItemModel;

    void setDiagnosis(const DiagnosisPtr &diagnosis);
    /// Only some of them.
    void setFindings(DiagnosisPtr diagnosis, const std::vector<const Finding *> &findings);
    /// One for a leaf, all of them for a group.
    std::vector<const Finding *> findingsAt(const QModelIndex &index) const;

    QModelIndex index(int row, int column, const QModelIndex &parent = {}) const override;
    QModelIndex parent(const QModelIndex &child) const override;
    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex & = {}) const override { return ColumnCount; }
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    DiagnosisPtr m_diagnosis;
    std::vector<std::vector<const Finding *>> m_groups;
    std::map<Verdict, QIcon> m_icons;
};

} // namespace opmend
