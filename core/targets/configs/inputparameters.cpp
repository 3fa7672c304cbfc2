#include "inputparameters.h"

#include <QRegularExpression>

namespace opmend {
namespace {

const QStringList trainedTypes{"rgb", "bgr", "yuv444", "gray", "featuremap"};

QStringList numbersIn(const QString &item)
{
    return item.split(QRegularExpression(R"([\s,]+)"), Qt::SkipEmptyParts);
}

bool isNumber(const QString &text)
{
    bool isValid = false;
    text.toDouble(&isValid);
    return isValid;
}

class InputParametersCheck
{
public:
    InputParametersCheck(ConfigReport &report, const YamlNode &section, QString march,
                         bool isMapper)
        : m_report(report)
        , m_section(section)
        , m_march(std::move(march))
        , m_isMapper(isMapper)
        , m_inputs(report.inputs())
        , m_trained(entry("input_type_train"))
        , m_runtime(entry("input_type_rt"))
        , m_layout(entry("input_layout_train"))
    {}

    void run()
    {
        checkNames();
        const bool needsLayout =
            m_isMapper || m_trained.items.count("featuremap") != m_trained.items.size();
        checkWords(m_trained, trainedTypes, true);
        checkWords(m_runtime,
                   trainedTypes + QStringList{"nv12", "yuv444_128", "yuv420sp_bt601_video"}, true);
        checkWords(m_layout, {"NCHW", "NHWC"}, needsLayout);
        checkWords(entry("input_space_and_range"), {"regular", "bt601_video"}, false);
        checkWords(entry("norm_type"),
                   {"no_preprocess", "data_mean", "data_scale", "data_mean_and_scale"}, m_isMapper);
        if (m_isMapper)
            checkWords(entry("input_layout_rt"), {"NCHW", "NHWC"}, false);
        checkShapes();
        for (size_t i = 0; i < m_inputs.size(); ++i) {
            checkTypePair(i);
            checkImage(i);
            checkRuntimeLayout(i);
        }
        for (const char *key : {"mean_value", "scale_value", "std_value"})
            checkNormalisation(entry(key));
        checkBatch();
        checkExclusive("scale_value", "std_value");
        checkExclusive("separate_batch", "separate_name");
    }

private:
    ConfigEntry entry(const char *key) const { return ConfigEntry::read(m_section, key); }
    QString nameOf(size_t input) const { return m_report.nameOf(m_inputs[input]); }
    bool isFeatureMap(size_t input) const
    {
        return m_runtime.item(input) == "featuremap" || m_trained.item(input) == "featuremap";
    }

    /// Also puts the inputs in the config's order.
    void checkNames()
    {
        const ConfigEntry names = entry("input_name");
        QStringList actual;
        for (size_t i = 0; i < m_inputs.size(); ++i)
            actual += nameOf(i);
        if (names.items.isEmpty()) {
            if (m_inputs.size() > 1)
                m_report.add(names, Code::ConfigKeyMissing,
                             Tr::tr("A model with several inputs needs input_name: %1.")
                                 .arg(actual.join(';')),
                             SIZE_MAX, actual);
            return;
        }
        QStringList unnamed = actual;
        unnamed.removeIf([&](const QString &name) { return names.items.contains(name); });
        QStringList corrected;
        for (const QString &name : names.items) {
            if (actual.contains(name) && !corrected.contains(name))
                corrected += name;
            else if (!unnamed.isEmpty())
                corrected += unnamed.takeFirst();
        }
        corrected += unnamed;
        std::ranges::stable_sort(m_inputs, {}, [&](const Declaration &input) {
            return corrected.indexOf(m_report.nameOf(input));
        });
        if (!m_report.checkCount(names, corrected))
            return;
        for (qsizetype i = 0; i < corrected.size(); ++i) {
            if (names.items[i] == corrected[i])
                continue;
            const QString message =
                actual.contains(names.items[i])
                    ? Tr::tr("input_name lists “%1” twice. The model's inputs are %2.")
                    : Tr::tr("The model has no input “%1”. Its inputs are %2.");
            m_report.add(names, Code::ConfigInputName,
                         message.arg(names.items[i], actual.join(", ")), i, corrected);
        }
    }

    void checkWords(const ConfigEntry &at, const QStringList &allowed, bool isRequired)
    {
        if (at.items.isEmpty() && isRequired)
            m_report.add(at, Code::ConfigKeyMissing,
                         Tr::tr("%1 is missing. It is one of %2 for each input.")
                             .arg(at.key, allowed.join(", ")));
        if (at.items.isEmpty() || !m_report.checkCount(at))
            return;
        for (size_t i = 0; i < m_inputs.size(); ++i) {
            const QString word = at.item(i);
            const bool mayBeEmpty = !isRequired || (at.key == m_layout.key && isFeatureMap(i));
            if (allowed.contains(word) || (word.isEmpty() && mayBeEmpty))
                continue;
            const auto meant = std::ranges::find_if(allowed, [&](const QString &each) {
                return each.compare(word, Qt::CaseInsensitive) == 0;
            });
            m_report.add(at, Code::ConfigValue,
                         Tr::tr("%1 must be one of %2, not “%3”.")
                             .arg(at.key, allowed.join(", "), at.items.value(i)),
                         i, meant == allowed.end() ? QStringList() : at.withItem(i, *meant));
        }
    }

    /// Also replaces the inputs' shapes by those of the config.
    void checkShapes()
    {
        const ConfigEntry shapes = entry("input_shape");
        QStringList actual;
        for (const Declaration &input : m_inputs)
            actual += isFixed(input) ? display(shapeText(*input.type.shape, "x")) : QString();
        if (!shapes.items.isEmpty()
            && !m_report.checkCount(shapes, actual.contains(QString()) ? QStringList() : actual))
            return;
        for (size_t i = 0; i < m_inputs.size(); ++i) {
            const QString item = shapes.item(i);
            const QStringList corrected = item.isEmpty() || actual[i].isEmpty()
                                              ? QStringList()
                                              : shapes.withItem(i, actual[i]);
            const QString type = display(m_inputs[i].type.text());
            Shape given;
            for (const QString &size : item.split('x'))
                given.push_back(size.trimmed().toLongLong() > 0 ? Dim(size.trimmed().toLongLong())
                                                                : Dim());
            const auto fits = [](const Dim &size, const Dim &dim) {
                return dim.number() <= 0 || size == dim;
            };
            if (item.isEmpty() && !isFixed(m_inputs[i]))
                m_report.add(shapes, Code::ConfigKeyMissing,
                             Tr::tr("“%1” is dynamic, %2, so input_shape must give its size.")
                                 .arg(nameOf(i), type),
                             i);
            else if (!item.isEmpty() && !isStatic(given))
                m_report.add(shapes, Code::ConfigValue,
                             Tr::tr("“%1” is not a shape like 1x3x224x224.").arg(item), i,
                             corrected);
            else if (!item.isEmpty() && m_inputs[i].type.shape
                     && !std::ranges::equal(given, *m_inputs[i].type.shape, fits))
                m_report.add(
                    shapes, Code::ConfigShape,
                    Tr::tr("input_shape says %1, but “%2” is %3.").arg(item, nameOf(i), type), i,
                    corrected);
            else if (!item.isEmpty())
                m_inputs[i].type.shape = given;
        }
    }

    static bool isFixed(const Declaration &input)
    {
        return input.type.shape && std::ranges::all_of(*input.type.shape, [](const Dim &dim) {
                   return dim.number() > 0;
               });
    }

    /// Channels, height and width, as far as they are known.
    std::array<std::optional<int64_t>, 3> imageSize(size_t input) const
    {
        const Shape shape = m_inputs[input].type.shape.value_or(Shape());
        if (shape.size() != 4)
            return {};
        const QString layout = m_layout.item(input);
        if (layout == "NCHW")
            return {shape[1].number(), shape[2].number(), shape[3].number()};
        if (layout == "NHWC")
            return {shape[3].number(), shape[1].number(), shape[2].number()};
        return {};
    }

    bool hasTypes(size_t i) const
    {
        return m_trained.items.size() == std::ssize(m_inputs)
               && m_runtime.items.size() == std::ssize(m_inputs)
               && trainedTypes.contains(m_trained.item(i));
    }

    void checkTypePair(size_t i)
    {
        const QString trained = m_trained.item(i);
        const QString runtime = m_runtime.item(i);
        if (!hasTypes(i))
            return;
        QStringList allowed{trained};
        if (trained == "rgb" || trained == "bgr")
            allowed = {"nv12", "yuv444", "rgb", "bgr"};
        else if (trained == "yuv444")
            allowed += "nv12";
        const bool isUnlisted = !m_isMapper && allowed.contains("nv12")
                                && (runtime == "yuv444_128"
                                    || (runtime == "yuv420sp_bt601_video" && trained != "yuv444"));
        if (!allowed.contains(runtime, Qt::CaseInsensitive) && !isUnlisted)
            m_report.add(m_runtime, Code::ConfigTypePair,
                         Tr::tr("An input trained as %1 can be fed as %2, not as “%3”.")
                             .arg(trained, allowed.join(", "), runtime),
                         i);
        const ConfigEntry range = entry("input_space_and_range");
        if (!m_isMapper && range.item(i) == "bt601_video" && runtime != "nv12")
            m_report.add(range, Code::ConfigValue, Tr::tr("bt601_video needs input_type_rt nv12."),
                         i, range.withItem(i, "regular"));
    }

    void checkRuntimeLayout(size_t i)
    {
        const ConfigEntry layout = entry("input_layout_rt");
        if (m_march == "bernoulli2" && m_runtime.item(i) == "yuv444" && layout.item(i) == "NCHW")
            m_report.add(layout, Code::ConfigConflict,
                         Tr::tr("bernoulli2 takes yuv444 only as NHWC."), i,
                         layout.withItem(i, "NHWC"));
    }

    void checkImage(size_t i)
    {
        if (!hasTypes(i) || isFeatureMap(i))
            return;
        const QString trained = m_trained.item(i);
        const QString runtime = m_runtime.item(i);
        const QString type = display(m_inputs[i].type.text());
        const auto [channels, height, width] = imageSize(i);
        const int64_t expected = imageChannels(i);
        if (m_inputs[i].type.shape && m_inputs[i].type.shape->size() != 4) {
            m_report.add(
                m_trained, Code::ConfigShape,
                Tr::tr("An image has four dimensions, but “%1” is %2. Declare it as featuremap.")
                    .arg(nameOf(i), type),
                i);
        } else if (channels > 0 && channels != expected) {
            const bool isNchw = m_layout.item(i) == "NCHW";
            const bool otherLayoutFits = m_inputs[i].type.shape->at(isNchw ? 3 : 1) == expected;
            m_report.add(otherLayoutFits ? m_layout : m_trained, Code::ConfigChannels,
                         Tr::tr("%1 has %2 channel(s), but “%3”, %4, has %5 as %6.")
                             .arg(trained, QString::number(expected), nameOf(i), type,
                                  QString::number(*channels), m_layout.item(i)),
                         i,
                         otherLayoutFits ? m_layout.withItem(i, isNchw ? "NHWC" : "NCHW")
                                         : QStringList());
        } else if ((runtime == "nv12" || (m_isMapper && runtime == "yuv444"))
                   && (height.value_or(0) % 2 > 0 || width.value_or(0) % 2 > 0)) {
            m_report.add(m_runtime, Code::ConfigShape,
                         Tr::tr("%1 needs an even height and width, but “%2” is %3.")
                             .arg(runtime, nameOf(i), type),
                         i);
        }
    }

    void checkNeededByNormType(const ConfigEntry &at)
    {
        const ConfigEntry kind = entry("norm_type");
        for (size_t i = 0; i < m_inputs.size(); ++i) {
            if (at.item(i).isEmpty() && at.items.size() % std::ssize(m_inputs) == 0
                && kind.item(i).contains(at.key.section('_', 0, 0)))
                m_report.add(at.line ? at : kind, Code::ConfigKeyMissing,
                             Tr::tr("norm_type is %1, so “%2” needs a %3.")
                                 .arg(kind.item(i), nameOf(i), at.key),
                             i);
        }
    }

    void checkNormalisation(const ConfigEntry &at)
    {
        if (m_isMapper)
            checkNeededByNormType(at);
        if (at.items.isEmpty())
            return;
        QStringList unplaced = at.items;
        unplaced.removeAll("None");
        QStringList corrected;
        size_t culprit = SIZE_MAX;
        for (size_t i = 0; i < m_inputs.size(); ++i) {
            if (isFeatureMap(i)) {
                culprit = std::min(culprit, i);
                corrected += "None";
            } else {
                corrected += unplaced.isEmpty() ? QString() : unplaced.takeFirst();
            }
        }
        const bool isCorrectable = unplaced.isEmpty() && !corrected.contains(QString());
        if (!m_report.checkCount(at, isCorrectable ? corrected : QStringList(), culprit))
            return;
        for (size_t i = 0; i < m_inputs.size(); ++i) {
            const QStringList numbers = numbersIn(at.item(i));
            const auto channels = imageSize(i)[0];
            if (!std::ranges::all_of(numbers, isNumber))
                m_report.add(
                    at, Code::ConfigValue,
                    Tr::tr("%1 takes numbers or None, not “%2”.").arg(at.key, at.item(i)), i,
                    at.item(i).toLower() == "none" ? at.withItem(i, "None") : QStringList());
            else if (!numbers.isEmpty() && isFeatureMap(i) && !m_isMapper)
                m_report.add(
                    at, Code::ConfigValue,
                    Tr::tr("“%1” is a featuremap, so its %2 must be None.").arg(nameOf(i), at.key),
                    i, at.withItem(i, "None"));
            else if (numbers.size() > 1 && channels > 0 && numbers.size() != channels
                     && (isFeatureMap(i) || numbers.size() != imageChannels(i)))
                m_report.add(
                    at, Code::ConfigChannels,
                    Tr::tr(
                        "%1 has %2 numbers for “%3”. Give one, or one for each of its %4 channels.")
                        .arg(at.key, QString::number(numbers.size()), nameOf(i),
                             QString::number(*channels)),
                    i);
            else if (m_isMapper && at.item(i).contains(','))
                m_report
                    .add(at, Code::ConfigForm,
                         Tr::tr("%1 has commas, and hb_mapper's manual asks for spaces. Release "
                                "1.24.3 takes both; others may not.")
                             .arg(at.key),
                         i, at.withItem(i, numbers.join(' ')))
                    .verdict = Verdict::Doubtful;
        }
    }

    int64_t imageChannels(qsizetype i) const { return m_trained.item(i) == "gray" ? 1 : 3; }

    void checkBatch()
    {
        const ConfigEntry batch = entry("input_batch");
        const int size = batch.item(0).toInt();
        if (batch.items.isEmpty())
            return;
        if (batch.items.size() != 1 || size < 1 || (m_isMapper && size > 128))
            m_report.add(batch, Code::ConfigValue,
                         m_isMapper ? Tr::tr("input_batch is one number from 1 to 128.")
                                    : Tr::tr("input_batch is one positive number."));
        if (m_isMapper && m_inputs.size() > 1 && size > 1)
            m_report.add(batch, Code::ConfigValue,
                         Tr::tr("hb_mapper takes input_batch only for a model with one input."));
        for (size_t i = 0; i < m_inputs.size(); ++i) {
            const Shape shape = m_inputs[i].type.shape.value_or(Shape());
            if (!shape.empty() && shape[0].number() > 1)
                m_report.add(
                    batch, Code::ConfigShape,
                    Tr::tr("input_batch needs the first dimension of “%1” to be 1.").arg(nameOf(i)),
                    i);
        }
    }

    void checkExclusive(const char *first, const char *second)
    {
        const auto isSet = [&](const char *key) {
            return std::ranges::any_of(entry(key).items, [](const QString &item) {
                return !item.isEmpty() && item != "None" && item.toLower() != "false";
            });
        };
        if (isSet(first) && isSet(second))
            m_report.add(entry(second), Code::ConfigConflict,
                         Tr::tr("Give %1 or %2, not both.").arg(first, second));
    }

    ConfigReport &m_report;
    const YamlNode &m_section;
    QString m_march;
    bool m_isMapper;
    std::vector<Declaration> &m_inputs;
    ConfigEntry m_trained;
    ConfigEntry m_runtime;
    ConfigEntry m_layout;
};

} // namespace

void checkInputParameters(ConfigReport &report, const YamlNode &section, const QString &march,
                          bool isMapper)
{
    InputParametersCheck(report, section, march, isMapper).run();
}

} // namespace opmend
