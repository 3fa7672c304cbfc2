#include "connections.h"

#include "core/adapting/insertion.h"
#include "core/base/text.h"
#include "core/model/queries.h"

#include <algorithm>

namespace opmend {

namespace {

/// Outputs come first.
std::vector<Declaration> offeredBy(const Model &model)
{
    std::vector<Declaration> all = model.graph(model.mainGraph()).outputs;
    std::ranges::copy(requiredInputs(model), std::back_inserter(all));
    return all;
}

ValueId namedAmong(const Model &model, const std::vector<Declaration> &side, const QString &name)
{
    const auto found = std::ranges::find(
        side, name, [&](const Declaration &each) { return display(model.value(each.value).name); });
    return found == side.end() ? ValueId() : found->value;
}

Result<Connection> parseConnection(const Model &first, const Model &second, const QString &text)
{
    // Either name may hold an equals sign.
    for (qsizetype sign = text.indexOf('='); sign >= 0; sign = text.indexOf('=', sign + 1)) {
        const Connection connection{namedAmong(first, offeredBy(first), text.left(sign)),
                                    namedAmong(second, requiredInputs(second), text.mid(sign + 1))};
        if (connection.from && connection.to)
            return connection;
    }
    return failure(Tr::tr("“%1” is not of the form OUTPUT=INPUT. The first model gives %2, and the "
                          "second takes %3.")
                       .arg(text, namesText(first, first.graph(first.mainGraph()).outputs),
                            namesText(second, requiredInputs(second))));
}

} // namespace

Result<Connections> parseConnections(const Model &first, const Model &second,
                                     const QStringList &texts)
{
    Connections connections;
    for (const QString &text : texts == QStringList("none") ? QStringList() : texts) {
        const Result<Connection> next = parseConnection(first, second, text);
        if (!next)
            return failure(next.error());
        if (std::ranges::count(connections, next->to, &Connection::to) > 0)
            return failure(Tr::tr("The input “%1” is connected twice.")
                               .arg(display(second.value(next->to).name)));
        connections.push_back(*next);
    }
    return connections;
}

Connections likelyConnections(const Model &first, const Model &second)
{
    const std::vector<Declaration> &outputs = first.graph(first.mainGraph()).outputs;
    const std::vector<Declaration> inputs = requiredInputs(second);
    if (outputs.size() == 1 && inputs.size() == 1)
        return {{outputs[0].value, inputs[0].value}};
    Connections byName;
    for (const Declaration &input : inputs) {
        const Connection namesakes{
            namedAmong(first, offeredBy(first), display(second.value(input.value).name)),
            input.value};
        if (namesakes.from && checkConnection(first, second, namesakes))
            byName.push_back(namesakes);
    }
    return byName;
}

Result<> checkConnection(const Model &first, const Model &second, const Connection &connection)
{
    const auto typeOf = [](const std::vector<Declaration> &side, ValueId id) {
        return std::ranges::find(side, id, &Declaration::value)->type;
    };
    const ValueType given = typeOf(offeredBy(first), connection.from);
    const ValueType taken = typeOf(requiredInputs(second), connection.to);
    const auto mayAgree = [](const Dim &a, const Dim &b) {
        return a.number().value_or(-1) < 0 || b.number().value_or(-1) < 0 || a == b;
    };
    if (given.kind == taken.kind && given.element == taken.element
        && (!given.shape || !taken.shape
            || std::ranges::equal(*given.shape, *taken.shape, mayAgree)))
        return {};
    return failure(Tr::tr("“%1” is %2, but “%3” takes %4.")
                       .arg(display(first.value(connection.from).name), display(given.text()),
                            display(second.value(connection.to).name), display(taken.text())));
}

} // namespace opmend
