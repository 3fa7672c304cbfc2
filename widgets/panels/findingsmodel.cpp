#include "findingsmodel.h"

#include "widgets/drawing/theme.h"

namespace opmend {

// An index's internal ID is 0 at the top, and else its group's row plus 1.

void FindingsModel::setDiagnosis(const DiagnosisPtr &diagnosis)
{
    setFindings(diagnosis,
                diagnosis ? listOf(diagnosis->findings) : std::vector<const Finding *>());
}

void FindingsModel::setFindings(DiagnosisPtr diagnosis,
                                const std::vector<const Finding *> &findings)
{
    beginResetModel();
    m_diagnosis = std::move(diagnosis);
    m_groups = m_diagnosis ? groupFindings(m_diagnosis->model, findings) : decltype(m_groups)();
    for (const Verdict verdict : allVerdicts)
        m_icons[verdict] = Theme::current().swatch(verdict).icon();
    endResetModel();
}

std::vector<const Finding *> FindingsModel::findingsAt(const QModelIndex &index) const
{
    if (!index.isValid())
        return {};
    return index.internalId() == 0 ? m_groups[index.row()]
                                   : std::vector{m_groups[index.internalId() - 1][index.row()]};
}

QModelIndex FindingsModel::index(int row, int column, const QModelIndex &parent) const
{
    return hasIndex(row, column, parent) ? createIndex(row, column, quintptr(parent.row()) + 1)
                                         : QModelIndex();
}

QModelIndex FindingsModel::parent(const QModelIndex &child) const
{
    return child.isValid() && child.internalId() != 0 ? createIndex(int(child.internalId() - 1), 0)
                                                      : QModelIndex();
}

int FindingsModel::rowCount(const QModelIndex &parent) const
{
    if (!parent.isValid())
        return int(m_groups.size());
    const bool isGroup =
        parent.internalId() == 0 && parent.column() == 0 && m_groups[parent.row()].size() > 1;
    return isGroup ? int(m_groups[parent.row()].size()) : 0;
}

QVariant FindingsModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const bool isTop = index.internalId() == 0;
    const auto &group = m_groups[isTop ? index.row() : index.internalId() - 1];
    const Finding &finding = *group[isTop ? 0 : index.row()];
    const bool isGroup = isTop && group.size() > 1;
    if (role == Qt::DecorationRole && index.column() == PlaceColumn)
        return m_icons.at(finding.verdict);
    if (role == Qt::ToolTipRole)
        return "<p>"
               + data(index.siblingAtColumn(PlaceColumn), Qt::DisplayRole)
                     .toString()
                     .toHtmlEscaped()
               + "</p><p>" + (isGroup ? finding.message : finding.fullMessage()).toHtmlEscaped()
               + "</p>";
    if (role != Qt::DisplayRole)
        return {};
    if (index.column() == BasisColumn)
        return isTop && (finding.isMeasured() || finding.isPredicted())
                   ? basisTitle(finding.isMeasured())
                   : QString();
    if (index.column() == MessageColumn) {
        if (isGroup)
            return finding.message;
        return isTop || finding.evidence.isEmpty() ? finding.fullMessage() : finding.evidence;
    }
    if (!isGroup)
        return placeLabel(m_diagnosis->model, finding);
    return QString("%L1 × %2")
        .arg(group.size())
        .arg(finding.node ? display(m_diagnosis->model.node(finding.node).op) : tr("tensor"));
}

QVariant FindingsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Where"), tr("Basis"), tr("What")}.value(section);
}

} // namespace opmend
