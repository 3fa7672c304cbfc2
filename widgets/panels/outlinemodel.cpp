#include "outlinemodel.h"

namespace opmend {
namespace {

bool haveSameTree(const Scopes &a, const Scopes &b)
{
    if (&a == &b)
        return true;
    if (a.size() != b.size())
        return false;
    for (int scope = 0; scope < int(a.size()); ++scope) {
        if (a[scope].path != b[scope].path || a[scope].children != b[scope].children)
            return false;
    }
    return true;
}

std::unordered_map<int, VerdictCounts> verdictsByScope(const Scene &scene,
                                                       const Diagnosis &diagnosis)
{
    const Scopes &scopes = *scene.scopes;
    std::unordered_map<int, VerdictCounts> counts;
    for (const Scene::Box &box : scene.boxes) {
        for (const NodeId id : box.nodes()) {
            const Verdict verdict = diagnosis.shownVerdicts.at(id);
            if (verdict <= Verdict::Supported)
                continue;
            for (int scope = scopes.innermost(id); scope > 0; scope = scopes[scope].parent)
                ++counts[scope][size_t(verdict)];
        }
    }
    return counts;
}

} // namespace

void OutlineModel::setScene(const ScenePtr &scene, const DiagnosisPtr &diagnosis)
{
    const bool keepsRows = scene && m_scene && haveSameTree(*scene->scopes, *m_scene->scopes);
    if (!keepsRows)
        beginResetModel();
    m_scene = scene;
    m_counts.clear();
    if (scene && scene->scopes->size() > 1)
        m_counts = verdictsByScope(*scene, *diagnosis);
    if (!keepsRows)
        endResetModel();
    else if (rowCount() > 0)
        emit dataChanged(index(0, 0), index(rowCount() - 1, VerdictColumn));
}

QModelIndex OutlineModel::indexOf(int scope) const
{
    if (scope <= 0)
        return {};
    const std::vector<int> &siblings =
        (*m_scene->scopes)[(*m_scene->scopes)[scope].parent].children;
    const auto found = std::ranges::lower_bound(siblings, scope);
    return found != siblings.end() && *found == scope
               ? createIndex(int(found - siblings.begin()), 0, scope)
               : QModelIndex();
}

QModelIndex OutlineModel::index(int row, int column, const QModelIndex &parent) const
{
    return hasIndex(row, column, parent)
               ? createIndex(row, column,
                             (*m_scene->scopes)[int(parent.internalId())].children[row])
               : QModelIndex();
}

QModelIndex OutlineModel::parent(const QModelIndex &child) const
{
    return child.isValid() ? indexOf((*m_scene->scopes)[int(child.internalId())].parent)
                           : QModelIndex();
}

int OutlineModel::rowCount(const QModelIndex &parent) const
{
    return m_scene && parent.column() <= 0
               ? int((*m_scene->scopes)[int(parent.internalId())].children.size())
               : 0;
}

QVariant OutlineModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const int id = int(index.internalId());
    const Scopes::Scope &scope = (*m_scene->scopes)[id];
    const auto counts = m_counts.find(id);
    if (role == Qt::ToolTipRole) {
        return "<p>" + display(scope.path).toHtmlEscaped() + "<br>"
               + tr("%n node(s)", nullptr, scope.operators)
               + (scope.copies > 1 ? ", " + tr("one of %1 alike").arg(scope.copies) : QString())
               + "</p>";
    }
    if (index.column() == NameColumn) {
        if (role != Qt::DisplayRole)
            return {};
        const QString copies =
            scope.original == id ? QString("  ×%1").arg(scope.copies) : QString();
        return display(scope.name) + copies;
    }
    if (counts == m_counts.end())
        return {};
    // There is room for the worst only.
    const Verdict worst = *std::ranges::find_if(
        allVerdicts, [&](Verdict verdict) { return counts->second[size_t(verdict)] > 0; });
    if (role == Qt::DecorationRole)
        return Theme::current().swatch(worst).icon();
    return role == Qt::DisplayRole ? counts->second[size_t(worst)] : QVariant();
}

} // namespace opmend
