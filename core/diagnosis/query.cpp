#include "query.h"

#include <QRegularExpression>

namespace opmend {
namespace {

using Filter = std::function<bool(const Place &)>;

QString dimPattern(const QString &dim)
{
    if (dim == "*")
        return ".*";
    if (dim == "?")
        return "[^×]+";
    return QRegularExpression::escape(dim);
}

Result<Filter> filterFor(const Diagnosis &diagnosis, const QString &key, const QString &text)
{
    const Model &model = diagnosis.model;
    const QStringList choices = text.split(',', Qt::SkipEmptyParts);
    const auto typeAt = [&](const Place &place) -> const ValueType & {
        return diagnosis.analysis->shownType(place.value ? place.value
                                                         : model.node(place.node).output(0));
    };
    if (key == "op") {
        return [=, &model](const Place &place) {
            return place.node
                   && choices.contains(display(model.node(place.node).op), Qt::CaseInsensitive);
        };
    }
    if (key == "type") {
        return [=](const Place &place) {
            const QString name = display(elementName(typeAt(place).element));
            return std::ranges::any_of(
                choices, [&](const QString &choice) { return name.startsWith(choice); });
        };
    }
    if (key == "verdict") {
        std::set<Verdict> wanted;
        for (const Verdict verdict : allVerdicts) {
            for (const QString &choice : choices) {
                if (verdictId(verdict).startsWith(choice) || verdictTitle(verdict) == choice
                    || (choice == "error" && severityOf(verdict) == Severity::Error))
                    wanted.insert(verdict);
            }
        }
        return [=, &diagnosis](const Place &place) {
            return wanted.contains(place.node ? diagnosis.verdicts.at(place.node)
                                              : diagnosis.valueVerdicts.at(place.value));
        };
    }
    if (key == "shape") {
        QStringList dims = text.split(QRegularExpression("[x×,]"));
        for (QString &dim : dims)
            dim = dimPattern(dim);
        return [=, form = QRegularExpression(QRegularExpression::anchoredPattern(dims.join("×")))](
                   const Place &place) {
            return typeAt(place).shape
                   && display(shapeText(*typeAt(place).shape, "×")).contains(form);
        };
    }
    const QRegularExpression form(text, QRegularExpression::CaseInsensitiveOption);
    if (!form.isValid())
        return failure(Tr::tr("The regular expression is incomplete: %1.").arg(form.errorString()));
    return [=, &model](const Place &place) {
        return place.value ? display(model.value(place.value).name).contains(form)
                           : display(model.node(place.node).name).contains(form)
                                 || display(model.node(place.node).op).contains(form);
    };
}

} // namespace

Result<std::vector<Place>> runQuery(const Diagnosis &diagnosis, const QString &query, size_t limit)
{
    const Model &model = diagnosis.model;
    std::vector<Filter> filters;
    QStringList words;
    for (const QString &word : query.split(' ', Qt::SkipEmptyParts)) {
        if (!word.contains(':')
            || !QStringList{"re", "op", "verdict", "type", "shape"}.contains(
                word.section(':', 0, 0))) {
            words += word;
        } else if (const Result<Filter> filter =
                       filterFor(diagnosis, word.section(':', 0, 0), word.section(':', 1))) {
            filters.push_back(*filter);
        } else {
            return failure(filter.error());
        }
    }
    if (filters.empty())
        return search(model, query, limit);

    std::vector<Place> places;
    std::set<NodeId> listed;
    const auto consider = [&](const Place &place) {
        if (places.size() < limit && !listed.contains(place.node)
            && std::ranges::all_of(filters, [&](const Filter &holds) { return holds(place); })) {
            places.push_back(place);
            if (place.node)
                listed.insert(place.node);
        }
    };
    if (!words.isEmpty()) {
        std::ranges::for_each(search(model, words.join(' '), SIZE_MAX), consider);
        return places;
    }
    for (const NodeId id : model.allNodes())
        consider({id});
    for (const ValueId id : model.allValues())
        consider({model.value(id).producer, id});
    return places;
}

} // namespace opmend
