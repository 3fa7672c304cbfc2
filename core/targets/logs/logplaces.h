// Finds in a model what a line of a log speaks of.
#pragma once

#include "core/analysis/names.h"
#include "logscan.h"

namespace opmend {

class LogPlaces
{
public:
    explicit LogPlaces(const Model &model);

    /// The nodes and tensors that a message's groups name.
    std::vector<Place> named(const LogGroups &groups) const;
    /// The operators of the model that they name.
    QStringList namedOperators(const LogGroups &groups) const;
    /// The name that these two look for; empty if the message holds none.
    static QString nameIn(const LogGroups &groups);

    /// Whatever in a text is clearly the name of a node or, failing that, of a tensor.
    std::vector<Place> mentioned(const QString &text) const;
    /// The node that a line of a dump introduces, as in "Name : conv1".
    std::vector<Place> introduced(const QString &text) const;
    QStringList mentionedOperators(const QString &text) const;
    /// The operator that a function such as "convert_resize" deals with.
    QStringList operatorsOfFunction(const QString &function) const;

    /// Whatever in a text is clearly an attribute of one of the model's operators.
    QString mentionedAttribute(const QString &text) const;
    /// The attribute that a function such as "get_kernel_shape" deals with.
    QString attributeOfFunction(const QString &function) const;
    /// The attribute of that name, even if one letter is wrong.
    QString attributeCalled(const QString &name) const;

    std::vector<Place> byOperators(const QStringList &ops) const;
    /// The nodes that have an attribute written out, or that could have it and do not.
    std::vector<Place> byAttribute(const QString &name, bool isPresent) const;
    /// Those of a list of `names` that the model lacks.
    QStringList strangersIn(const LogGroups &groups) const;

private:
    std::vector<Place> byNode(const QString &name) const;
    std::vector<Place> byTensor(const QString &name) const;
    std::vector<Place> byName(const QString &name) const;
    std::vector<Place> byDecoratedName(const QString &name) const;
    std::vector<Place> byDimension(const QString &name) const;
    std::vector<Place> byPosition(const QString &index, const QString &op) const;
    QString operatorCalled(const QString &word) const;

    const Model &m_model;
    NameIndex m_names;
    QHash<QString, QString> m_operators; ///< By their names in lower case.
    QStringList m_attributes;
};

} // namespace opmend
