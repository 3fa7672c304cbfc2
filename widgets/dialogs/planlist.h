// The steps of a planned edit, each with its count and a box that leaves it out.
#pragma once

#include "core/model/edit.h"

#include <QTreeWidget>

#include <set>

namespace opmend {

class PlanList : public QTreeWidget
{
    Q_OBJECT

public:
    explicit PlanList(QWidget *parent = nullptr);

    /// The steps that the user has left out stay listed.
    void showEdit(const Edit &edit, bool isOptional);
    /// The IDs of their rewrites.
    QStringList leftOut() const;

signals:
    void leftOutChanged();
    /// With the tensors that the step has changed last.
    void stepChosen(const opmend::Values &values);

private:
    void addStep(const ChangeKind &kind, int times, bool isOptional);

    std::vector<ChangeKind> m_kinds; ///< By row.
    std::map<ChangeKind, Values> m_values;
    std::set<ChangeKind> m_leftOut;
};

} // namespace opmend
