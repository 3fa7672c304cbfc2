#include "picture.h"

#include "core/analysis/metrics/costs.h"

#include <cmath>
#include <numeric>

namespace opmend {
namespace {

/// `entryOf` gives an index into `legend`, or nothing for a box that keeps its plain look.
template<typename EntryOf>
Picture coloured(const ScenePtr &scene, const Theme &theme, std::vector<Picture::Entry> legend,
                 const EntryOf &entryOf)
{
    const size_t plain = legend.size();
    legend.insert(legend.end(), {{theme.neutral()}, {theme.terminal()}});
    Picture picture{scene, theme, std::move(legend)};
    for (const Scene::Box &box : scene->boxes) {
        const std::optional<size_t> entry = entryOf(box);
        picture.boxEntries.push_back(uint8_t(entry.value_or(box.place.node ? plain : plain + 1)));
    }
    return picture;
}

Picture withBoxCounts(Picture picture)
{
    for (const uint8_t entry : picture.boxEntries) {
        if (!picture.legend[entry].swatch.title.isEmpty())
            ++picture.legend[entry].count;
    }
    return picture;
}

Constness constnessOf(const Scene::Box &box, const Scene &scene, const Analysis &analysis)
{
    Constness least = Constness::Constant;
    for (const NodeId id : box.nodes())
        least = std::max(least, analysis.constness(scene.model.node(id).output(0)));
    return least;
}

} // namespace

Picture Picture::byVerdict(const ScenePtr &scene, const Diagnosis &diagnosis, const Theme &theme)
{
    // Without a target, "supported" would be a claim that nobody has checked.
    const Verdict leastShown = diagnosis.criteria.target ? Verdict::Folded : Verdict::Fallback;
    std::map<Verdict, int> counts = diagnosis.nodeCounts;
    for (const Finding &finding : diagnosis.findings) {
        if (!finding.node)
            ++counts[finding.verdict];
    }
    std::vector<Entry> legend;
    legend.reserve(allVerdicts.size());
    for (const Verdict verdict : allVerdicts)
        legend.push_back({theme.swatch(verdict), verdict >= leastShown ? counts[verdict] : 0});

    const auto verdictOf = [&](const Scene::Box &box) {
        if (box.kind == Scene::Box::Kind::Missing)
            return Verdict::Invalid;
        if (!box.place.node)
            return diagnosis.valueVerdicts.at(box.place.value);
        Verdict worst = Verdict::Folded;
        for (const NodeId id : box.nodes())
            worst = std::max(worst, diagnosis.shownVerdicts.at(id));
        return worst;
    };
    Picture picture = coloured(
        scene, theme, std::move(legend), [&](const Scene::Box &box) -> std::optional<size_t> {
            const Verdict verdict = verdictOf(box);
            if (verdict < (box.place.node ? leastShown : Verdict::Fallback))
                return std::nullopt;
            return std::ranges::find(allVerdicts, verdict) - allVerdicts.begin();
        });
    picture.constantVerdicts = diagnosis.valueVerdicts;
    for (size_t box = 0; box < scene->boxes.size(); ++box) {
        VerdictCounts inside{};
        for (const NodeId id : scene->boxes[box].members)
            ++inside[size_t(diagnosis.shownVerdicts.at(id))];
        if (scene->boxes[box].kind == Scene::Box::Kind::Group)
            picture.groupNotes[int(box)] = theme.countsText(inside);
    }
    return picture;
}

Picture Picture::byConstness(const ScenePtr &scene, const Analysis &analysis, const Theme &theme)
{
    std::vector<Entry> legend;
    for (const Constness constness :
         {Constness::Constant, Constness::StaticShape, Constness::DynamicDims, Constness::Data})
        legend.push_back({theme.swatch(constness)});
    Picture picture = coloured(scene, theme, std::move(legend), [&](const Scene::Box &box) {
        return box.place.node ? std::optional(size_t(constnessOf(box, *scene, analysis)))
                              : std::nullopt;
    });
    return withBoxCounts(std::move(picture));
}

Picture Picture::byKind(const ScenePtr &scene, const Theme &theme)
{
    const std::array<QColor, 7> hues{0x0072b2, 0x009e73, 0xd55e00, 0xcc79a7,
                                     0xe69f00, 0x8da2c0, 0x77717f};
    std::vector<Entry> legend;
    legend.reserve(hues.size());
    for (size_t kind = 0; kind < hues.size(); ++kind)
        legend.push_back({theme.calm(kindTitle(OperatorKind(kind)),
                                     QString("■●▲▼+↔?")[qsizetype(kind)], hues[kind])});
    return withBoxCounts(coloured(scene, theme, std::move(legend), [&](const Scene::Box &box) {
        return box.kind == Scene::Box::Kind::Node
                   ? std::optional(size_t(kindOf(scene->model.node(box.place.node))))
                   : std::nullopt;
    }));
}

Picture Picture::byAmount(const ScenePtr &scene, const Theme &theme,
                          const std::function<double(NodeId)> &amountOf,
                          const std::function<QString(double)> &text)
{
    std::vector<double> amounts;
    for (const Scene::Box &box : scene->boxes)
        amounts.push_back(std::transform_reduce(box.nodes().begin(), box.nodes().end(), 0.0,
                                                std::plus(), amountOf));
    const double largest = amounts.empty() ? 1 : std::max(std::ranges::max(amounts), 1.0);
    const double top = std::pow(10, std::floor(std::log10(largest)));
    const std::vector<Entry> legend{{{"≥ " + text(top), "█", 0x54278f, Qt::white, true}},
                                    {{"≥ " + text(top / 10), "▅", 0x807dba, Qt::white}},
                                    {{"≥ " + text(top / 100), "▃", 0xbcbddc, 0x1c2128}},
                                    {theme.calm("< " + text(top / 100), "▁", 0xbcbddc)}};
    Picture picture =
        coloured(scene, theme, legend, [&](const Scene::Box &box) -> std::optional<size_t> {
            const double amount = amounts[&box - scene->boxes.data()];
            if (amount >= top)
                return 0;
            if (amount >= top / 10)
                return 1;
            if (amount >= top / 100)
                return 2;
            if (amount > 0)
                return 3;
            return std::nullopt;
        });
    for (size_t box = 0; box < amounts.size(); ++box) {
        if (scene->boxes[box].kind == Scene::Box::Kind::Group)
            picture.groupNotes[int(box)] = text(amounts[box]);
    }
    return withBoxCounts(std::move(picture));
}

void Picture::dimShapeArithmetic(const Analysis &analysis)
{
    for (const Scene::Box &box : scene->boxes)
        dimmed.push_back(box.place.node && constnessOf(box, *scene, analysis) != Constness::Data);
}

Picture Picture::byChange(const ScenePtr &scene, const DiffSide &side, bool isBefore,
                          const Theme &theme)
{
    const Swatch onlyHere = isBefore ? Swatch{Tr::tr("Removed"), "−", 0xcf3f14, Qt::white, true}
                                     : Swatch{Tr::tr("Added"), "+", 0x00795a, Qt::white, true};
    const std::vector<Entry> legend{
        {onlyHere, side.onlyHere},
        {{Tr::tr("Changed"), "~", 0xf2bd42, 0x332400, true}, side.changed}};
    return coloured(scene, theme, legend, [&](const Scene::Box &box) -> std::optional<size_t> {
        if (!box.place.node || side.states.at(box.place.node) == DiffSide::State::Same)
            return std::nullopt;
        return side.states.at(box.place.node) == DiffSide::State::Changed ? 1 : 0;
    });
}

} // namespace opmend
