// Collects the findings about a config, with their lines and corrections.
#pragma once

#include "configfile.h"
#include "core/model/model.h"

namespace opmend {

class ConfigReport
{
public:
    ConfigReport(const QString &text, const Model &model);

    const Model &model() const { return m_model; }
    /// The check of `input_parameters` gives them the config's order and shapes.
    std::vector<Declaration> &inputs() { return m_inputs; }
    QString nameOf(const Declaration &input) const;

    /// An error. `corrected` are the items that the key should have, if that is certain.
    Finding &add(const ConfigEntry &at, Code code, const QString &message, size_t input = SIZE_MAX,
                 const QStringList &corrected = {});
    /// Whether there is an entry for each input. `culprit` is the first input without one.
    bool checkCount(const ConfigEntry &at, const QStringList &corrected = {},
                    size_t culprit = SIZE_MAX);

    /// In the order of their lines.
    Findings findings() &&;

private:
    QStringList m_lines;
    const Model &m_model;
    std::vector<Declaration> m_inputs;
    Findings m_findings;
};

} // namespace opmend
