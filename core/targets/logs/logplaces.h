// Finds in a model what a line of a log speaks of.
#pragma once

#include "core/analysis/names.h"
#include "core/model/finding.h"

#include <QRegularExpressionMatch>

namespace opmend {

class LogPlaces
{
public:
    explicit LogPlaces(const Model &model);

    /// By the named groups of a message. Empty if the model has nothing of that name.
    std::vector<Place> named(const QRegularExpressionMatch &match, const Findings &suspects) const;
    /// The name that `named` looks for; empty if the message holds none.
    static QString nameIn(const QRegularExpressionMatch &match);
    /// Whatever in a line is clearly a name from the model.
    std::vector<Place> mentioned(const QString &line) const;

private:
    std::vector<Place> byNode(const QString &name) const;
    std::vector<Place> byTensor(const QString &name) const;
    std::vector<Place> byName(const QString &name) const;
    std::vector<Place> byOperator(const QString &op, const Findings &suspects) const;
    std::vector<Place> byDimension(const QString &name) const;

    const Model &m_model;
    NameIndex m_names;
};

} // namespace opmend
