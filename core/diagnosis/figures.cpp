#include "figures.h"

#include "core/analysis/metrics/statistics.h"
#include "core/io/files/save.h"

#include <QLocale>

namespace opmend {

QString Figure::text(int64_t value) const
{
    return key == "bytes" ? QLocale().formattedDataSize(value, 1, QLocale::DataSizeSIFormat)
                          : QString("%L1").arg(value);
}

std::vector<Figure> compareFigures(const Diagnosis &before, const Diagnosis &after)
{
    Statistics old = statisticsOf(before.model);
    Statistics now = statisticsOf(after.model);
    const TargetScore oldScore = scoreOf(before);
    const TargetScore newScore = scoreOf(after);
    std::vector<Figure> figures{
        {"nodes", Tr::tr("Nodes"), old.nodes, now.nodes},
        {"operators", Tr::tr("Operators"), old.operators, now.operators},
        {"parameters", Tr::tr("Parameters"), old.parameters, now.parameters},
        {"bytes", Tr::tr("File size"), int64_t(storedBytes(before.model)),
         int64_t(storedBytes(after.model))},
        {"errors", Tr::tr("Errors"), oldScore.errors, newScore.errors},
        {"unconfirmed", Tr::tr("Unconfirmed"), oldScore.unconfirmed, newScore.unconfirmed}};
    if (after.criteria.target)
        figures.push_back(
            {"fallbacks", Tr::tr("Fallbacks"), oldScore.fallbacks, newScore.fallbacks});
    const auto totals = std::ssize(figures);
    for (const auto &[op, count] : now.nodesByOperator)
        old.nodesByOperator.try_emplace(op, 0);
    for (const auto &[op, count] : old.nodesByOperator) {
        if (count != now.nodesByOperator[op])
            figures.push_back({display(op), display(op), count, now.nodesByOperator[op], true});
    }
    std::ranges::stable_sort(
        figures.begin() + totals, figures.end(), std::greater(),
        [](const Figure &figure) { return std::abs(figure.after - figure.before); });
    return figures;
}

} // namespace opmend
