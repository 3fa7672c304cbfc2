#include "imagespec.h"

#include "core/base/refusal.h"
#include "core/base/text.h"
#include "core/targets/configs/configfile.h"

#include <QRegularExpression>

namespace opmend {
namespace {

std::vector<double> channelNumbers(const QString &key, const QStringList &parts)
{
    std::vector<double> numbers;
    for (const QString &part : parts) {
        bool isNumber = false;
        numbers.push_back(part.toDouble(&isNumber));
        if (!isNumber || !std::isfinite(numbers.back()))
            refuse(Tr::tr("“%1” is no number, as %2 needs.").arg(part.trimmed(), key));
    }
    // No picture has two channels, so this can only be a fraction.
    if (numbers.size() == 2 && key == "scale" && numbers[1] != 0)
        return {numbers[0] / numbers[1]};
    if (numbers.size() == 2 || numbers.size() > 4)
        refuse(Tr::tr("%1 takes one number, or one for each channel, like 0.485/0.456/0.406.")
                   .arg(key));
    return numbers;
}

void readSetting(ImageSpec &spec, const QString &setting)
{
    const QString key = setting.section('=', 0, 0).trimmed().toLower().replace("grey", "gray");
    const std::map<QString, std::vector<double> *> lists{
        {"scale", &spec.scale}, {"mean", &spec.mean}, {"std", &spec.deviation}};
    const auto positionIn = [&](const QStringList &words) {
        return setting.contains('=') ? -1 : words.indexOf(key);
    };
    if (const auto list = lists.find(key); list != lists.end()) {
        *list->second = channelNumbers(key, setting.section('=', 1).split('/'));
    } else if (const qsizetype channels = positionIn(ImageSpec::channelWords()); channels >= 0) {
        spec.channels = ImageSpec::Channels(channels);
    } else if (const qsizetype fit = positionIn(ImageSpec::fitWords()); fit >= 0) {
        spec.fit = ImageSpec::Fit(fit);
    } else if (const qsizetype layout = positionIn(ImageSpec::layoutWords()); layout >= 0) {
        spec.layout = ImageSpec::Layout(layout);
    } else {
        refuse(Tr::tr("“%1” is not a setting for pictures. Separate these by commas: rgb, bgr or "
                      "gray; scale=, mean= and std=; stretch, letterbox or crop; nchw or nhwc.")
                   .arg(setting.trimmed()));
    }
}

/// Horizon computes (pixel − mean) × scale.
std::optional<ImageSpec> horizonSpec(const YamlNode &section)
{
    const ConfigEntry types = ConfigEntry::read(section, "input_type_train");
    const auto isPicture = [](const QString &type) { return type != "featuremap"; };
    const qsizetype input = std::ranges::find_if(types.items, isPicture) - types.items.begin();
    if (input == types.items.size())
        return std::nullopt;
    const qsizetype channels = ImageSpec::channelWords().indexOf(types.items[input]);
    if (channels < 0)
        refuse(Tr::tr("Opmend cannot turn pictures into %1, which the config's model takes.")
                   .arg(types.items[input]));
    const auto item = [&](const char *key) { return ConfigEntry::read(section, key).item(input); };
    const QString norm = item("norm_type");
    const auto numbers = [&](const char *key, const char *use, double otherwise) {
        static const QRegularExpression gap(R"([\s,]+)");
        const QStringList parts = item(key).split(gap, Qt::SkipEmptyParts);
        return parts.isEmpty() || !(norm.isEmpty() || norm.contains(use))
                   ? std::vector{otherwise}
                   : channelNumbers(key, parts);
    };
    ImageSpec spec{.channels = ImageSpec::Channels(channels),
                   .mean = numbers("mean_value", "mean", 0),
                   .deviation = numbers("scale_value", "scale", 1)};
    for (double &each : spec.deviation)
        each = 1 / each;
    if (item("scale_value").isEmpty())
        spec.deviation = numbers("std_value", "scale", 1);
    spec.layout = ImageSpec::Layout(std::max<qsizetype>(
        ImageSpec::layoutWords().indexOf(item("input_layout_train").toLower()), 0));
    return spec;
}

} // namespace

Result<ImageSpec> ImageSpec::parse(const QString &text)
{
    ImageSpec spec;
    try {
        for (const QString &setting : text.split(',')) {
            if (!setting.trimmed().isEmpty())
                readSetting(spec, setting);
        }
    } catch (const Refusal &refusal) {
        return failure(refusal.error);
    }
    if (std::ranges::count(spec.deviation, 0) > 0)
        return failure(Tr::tr("std cannot be 0."));
    return spec;
}

Result<std::optional<ImageSpec>> ImageSpec::ofHorizonConfig(const QString &config)
{
    try {
        return horizonSpec(YamlNode::parse(config).required("input_parameters"));
    } catch (const YamlError &error) {
        return failure(Tr::tr("Line %1 of the config: %2").arg(error.line).arg(error.message));
    } catch (const Refusal &refusal) {
        return failure(refusal.error);
    }
}

bool ImageSpec::normalises() const
{
    const ImageSpec plain;
    return scale != plain.scale || mean != plain.mean || deviation != plain.deviation;
}

QString ImageSpec::text() const
{
    const ImageSpec plain;
    QStringList settings{channelWords()[int(channels)]};
    if (scale != plain.scale)
        settings += "scale=" + numbersText(scale);
    if (mean != plain.mean)
        settings += "mean=" + numbersText(mean);
    if (deviation != plain.deviation)
        settings += "std=" + numbersText(deviation);
    settings += fitWords()[int(fit)];
    if (layout != plain.layout)
        settings += layoutWords()[int(layout)];
    return settings.join(',');
}

QString ImageSpec::numbersText(const std::vector<double> &numbers)
{
    QStringList parts;
    for (const double number : numbers)
        parts += QString::number(number, 'g', 9);
    return parts.join('/');
}

} // namespace opmend
