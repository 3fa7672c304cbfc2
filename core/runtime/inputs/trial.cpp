#include "trial.h"

#include "core/base/result.h"

namespace opmend {

QString Trial::valuesText() const
{
    switch (values) {
    case Values::Ordinary:
        break;
    case Values::Ties:
        return Tr::tr("exact zeros and ties");
    case Values::Large:
        return Tr::tr("large values");
    case Values::Small:
        return Tr::tr("small values");
    case Values::Zeros:
        return Tr::tr("zeros only");
    case Values::Positive:
        return Tr::tr("positive values");
    case Values::Around:
        return Tr::tr("values at and around %1").arg(threshold);
    case Values::Above:
        return Tr::tr("values above %1").arg(threshold);
    case Values::Below:
        return Tr::tr("values below %1").arg(threshold);
    }
    return Tr::tr("ordinary values");
}

QString sizesText(const DimSizes &sizes)
{
    QStringList parts;
    for (const auto &[name, size] : sizes)
        parts += display(name) + '=' + QString::number(size);
    return parts.join(", ");
}

} // namespace opmend
