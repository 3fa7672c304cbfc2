#include "figures.h"

#include "core/analysis/metrics/statistics.h"
#include "core/io/files/save.h"
#include "core/model/queries.h"

#include <QLocale>

#include <cmath>

namespace opmend {

QString Figure::text(int64_t value) const
{
    return key == "bytes" ? QLocale().formattedDataSize(value, 1, QLocale::DataSizeSIFormat)
                          : QString("%L1").arg(value);
}

std::array<QString, 2> Figure::shortTexts() const
{
    constexpr int mostDecimals = 3;
    const bool isSize = key == "bytes";
    const auto larger = double(std::max(before, after));
    if (larger < (isSize ? 1e3 : 1e6))
        return {text(before), text(after)};
    const int power = std::min(int(std::log10(larger) / 3), 4);
    const QString unit = QString(" kMGT"[power]) + (isSize ? "B" : "");
    const auto rounded = [&](int64_t value, int decimals) {
        return QString("%L1 %2")
            .arg(double(value) / std::pow(1e3, power), 0, 'f', decimals)
            .arg(unit);
    };
    for (int decimals = 1; decimals <= mostDecimals; ++decimals) {
        if (rounded(before, decimals) != rounded(after, decimals))
            return {rounded(before, decimals), rounded(after, decimals)};
    }
    return {rounded(before, 1), rounded(after, 1)};
}

std::vector<PortChange> comparePorts(const Model &before, const Model &after)
{
    const std::array sides{&before, &after};
    std::vector<PortChange> changes;
    for (const bool isOutput : {false, true}) {
        std::map<std::string, size_t> positions;
        for (size_t side = 0; side < 2; ++side) {
            const Model &model = *sides[side];
            for (const Declaration &port :
                 isOutput ? model.graph(model.mainGraph()).outputs : requiredInputs(model)) {
                const std::string &name = model.value(port.value).name;
                const auto [entry, isNew] = positions.try_emplace(name, changes.size());
                if (isNew)
                    changes.push_back({display(name)});
                changes[entry->second].types[side] = display(port.type.text());
            }
        }
    }
    std::erase_if(changes, [](const PortChange &each) { return each.types[0] == each.types[1]; });
    return changes;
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
