#include "fingerprint.h"

#include "core/base/yamltext.h"
#include "core/model/queries.h"

#include <QCryptographicHash>

namespace opmend {
namespace {

class Fingerprint
{
public:
    void add(const QString &text) { m_hash.addData(text.toUtf8() + '\0'); }
    void add(const std::string &text) { add(display(text)); }
    void add(int64_t number) { add(QString::number(number)); }
    void add(float number) { add(QString::number(number, 'g', 9)); }
    void add(const TensorPtr &tensor) { add(tensor->dims); }
    void add(GraphId) {}
    void add(std::monostate) {}

    template<typename T>
    void add(const std::vector<T> &list)
    {
        add(int64_t(list.size()));
        for (const T &each : list)
            add(each);
    }

    /// A dimension's name is the exporter's whim.
    void add(const ValueType &type)
    {
        add(int64_t(type.element));
        add(type.shape ? int64_t(type.shape->size()) : -1);
        for (const Dim &dim : type.shape.value_or(Shape()))
            add(dim.number().value_or(-1));
    }

    QString text() const { return QString::fromLatin1(m_hash.result().first(4).toHex()); }

private:
    QCryptographicHash m_hash{QCryptographicHash::Sha256};
};

void addIfStored(Fingerprint &print, const Diagnosis &diagnosis, ValueId id)
{
    const Model &model = diagnosis.model;
    const NodeId producer = model.value(id).producer;
    if (diagnosis.analysis->constness(id) != Constness::Constant
        || (producer && model.node(producer).op != "Constant"))
        return;
    const Fact &fact = diagnosis.analysis->fact(id);
    print.add(fact.type);
    // Such as axes and pads, and not quantized weights.
    if (fact.type.element == ElementType::Int64)
        print.add(fact.integers().value_or(std::vector<int64_t>()));
}

void addNode(Fingerprint &print, const Diagnosis &diagnosis, const Node &node)
{
    print.add(node.domain);
    print.add(node.op);
    std::multimap<std::string, const Attribute *> byName;
    for (const Attribute &attribute : node.attributes)
        byName.emplace(attribute.name, &attribute);
    for (const auto &[name, attribute] : byName) {
        print.add(name);
        std::visit([&](const auto &content) { print.add(content); }, attribute->content);
    }
    for (const ValueId input : node.inputs) {
        print.add(int64_t(bool(input)));
        if (input)
            addIfStored(print, diagnosis, input);
    }
}

} // namespace

QString fingerprintOf(const Diagnosis &diagnosis, const Finding &finding)
{
    Fingerprint print;
    const Model &model = diagnosis.model;
    if (finding.source == Finding::Source::Config) {
        const QString config = withLineFeeds(diagnosis.criteria.config.value_or(QString()));
        print.add(config.split('\n').value(finding.line - 1).simplified());
        return print.text();
    }
    print.add(model.header().irVersion);
    print.add(model.standardOpset(model.mainGraph()));
    for (const Declaration &input : requiredInputs(model))
        print.add(input.type);
    if (finding.node)
        addNode(print, diagnosis, model.node(finding.node));
    else if (finding.value)
        addIfStored(print, diagnosis, finding.value);
    return print.text();
}

} // namespace opmend
