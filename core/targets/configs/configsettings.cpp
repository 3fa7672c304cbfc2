#include "configsettings.h"

#include "confignames.h"
#include "core/analysis/names.h"
#include "core/base/spelling.h"

namespace opmend {
namespace {

struct ConfigSection
{
    QString name;
    QStringList keys;
};

/// The keys that the manuals of hb_mapper and hb_compile name. The tools have hidden ones too.
const std::vector<ConfigSection> configSections{
    {"model_parameters",
     {"caffe_model", "debug_mode", "enable_vpu", "layer_out_dump", "log_level", "march",
      "node_info", "onnx_model", "output_model_file_prefix", "output_nodes", "prototxt",
      "remove_node_name", "remove_node_type", "set_node_data_type", "working_dir"}},
    {"input_parameters",
     {"input_batch", "input_layout_rt", "input_layout_train", "input_name", "input_shape",
      "input_space_and_range", "input_type_rt", "input_type_train", "mean_value", "norm_type",
      "scale_value", "separate_batch", "separate_name", "std_value"}},
    {"calibration_parameters",
     {"cal_data_dir", "cal_data_type", "calibration_type", "max_percentile", "optimization",
      "per_channel", "preprocess_on", "quant_config", "run_on_bpu", "run_on_cpu"}},
    {"compiler_parameters",
     {"advice", "balance_factor", "cache_mode", "cache_path", "compile_mode", "core_num", "debug",
      "extra_params", "input_source", "jobs", "max_l2m_size", "max_time_per_fc", "optimize_level"}},
    {"custom_op", {"custom_op_dir", "custom_op_method", "op_register_files"}},
};

/// They differ in at most two neighbouring letters, whatever their case.
bool isSlipOf(const QString &word, const QString &known)
{
    const QString a = word.toLower();
    const QString b = known.toLower();
    const auto front = std::ranges::mismatch(a, b).in1 - a.begin();
    const auto back = std::mismatch(a.rbegin(), a.rend(), b.rbegin(), b.rend()).first - a.rbegin();
    return front + back >= std::max(a.size(), b.size()) - 2;
}

/// The one word of `known` that `word` is a slip of, or none.
QString wordMeant(const QString &word, QStringList known)
{
    known.removeIf([&](const QString &each) { return !isSlipOf(word, each); });
    const QString nearest = nearestWord(word, known);
    return known.size() == 1 || nearest.compare(word, Qt::CaseInsensitive) == 0 ? nearest
                                                                                : QString();
}

class SettingsCheck
{
public:
    SettingsCheck(ConfigReport &report, const YamlNode &root, bool isMapper)
        : m_report(report)
        , m_root(root)
        , m_isMapper(isMapper)
    {}

    void run()
    {
        checkKeys();
        checkChoices();
        checkCalibrationData();
        checkNodeNames();
    }

private:
    ConfigEntry entry(const char *section, const char *key) const
    {
        return ConfigEntry::read(m_root[section], key);
    }

    void checkKeys()
    {
        QStringList names;
        for (const ConfigSection &section : configSections) {
            names += section.name;
            checkKeysOf(m_root[section.name], section.keys);
        }
        checkKeysOf(m_root, names);
    }

    void checkKeysOf(const YamlNode &section, const QStringList &known)
    {
        for (const auto &[key, value] : section.entries()) {
            if (!known.contains(key))
                reportKey({.key = key, .line = value.line()}, known);
        }
    }

    void reportKey(const ConfigEntry &at, const QStringList &known)
    {
        const auto home = std::ranges::find_if(configSections, [&](const ConfigSection &section) {
            return section.keys.contains(at.key);
        });
        const QString meant = wordMeant(at.key, known);
        if (home != configSections.end())
            m_report.add(at, Code::ConfigForm,
                         Tr::tr("%1 belongs under %2.").arg(at.key, home->name));
        else if (!meant.isEmpty())
            m_report.add(at, Code::ConfigForm,
                         Tr::tr("“%1” is not a key. Did you mean %2?").arg(at.key, meant));
        else
            m_report
                .add(at, Code::ConfigForm,
                     Tr::tr("The manuals name no key “%1”, and the toolchain refuses keys that it "
                            "does not know. The nearest is %2.")
                         .arg(at.key, nearestWord(at.key, known)))
                .verdict = Verdict::Doubtful;
    }

    void checkChoices()
    {
        const ConfigEntry march = entry("model_parameters", "march");
        if (m_isMapper)
            checkChoice(march, {"bernoulli2", "bayes", "bayes-e"});
        else
            checkChoice(march, {"nash-b", "nash-e", "nash-m", "nash-p"}, Verdict::Doubtful);
        checkChoice(entry("compiler_parameters", "compile_mode"),
                    {"latency", "bandwidth", "balance"});
        checkChoice(entry("compiler_parameters", "optimize_level"), {"O0", "O1", "O2", "O3"});
        if (!m_isMapper)
            return;
        checkChoice(entry("compiler_parameters", "core_num"),
                    march.item(0) == "bayes-e" ? QStringList{"1"} : QStringList{"1", "2"});
        checkChoice(entry("calibration_parameters", "calibration_type"),
                    {"default", "kl", "max", "mix", "load", "skip"});
        if (readsCalibrationData())
            checkChoice(entry("calibration_parameters", "cal_data_type"),
                        {"uint8", "float32", "int32", "int16", "int8"});
    }

    void checkChoice(const ConfigEntry &at, const QStringList &allowed,
                     Verdict verdict = Verdict::Unsupported)
    {
        for (qsizetype i = 0; i < at.items.size(); ++i) {
            const QString word = at.items[i];
            if (allowed.contains(word))
                continue;
            // Only another case or dash is certain: O4 is no slip for O3.
            const QString meant = nearestWord(word, allowed);
            const bool isCertain =
                meant.compare(QString(word).replace('_', '-'), Qt::CaseInsensitive) == 0;
            m_report
                .add(
                    at, Code::ConfigValue,
                    Tr::tr("%1 must be one of %2, not “%3”.").arg(at.key, allowed.join(", "), word),
                    SIZE_MAX, isCertain ? at.withItem(i, meant) : QStringList())
                .verdict = verdict;
        }
    }

    bool readsCalibrationData() const
    {
        const QString method = entry("calibration_parameters", "calibration_type").item(0);
        return method != "skip" && method != "load";
    }

    void checkCalibrationData()
    {
        const ConfigEntry folders = entry("calibration_parameters", "cal_data_dir");
        if (readsCalibrationData() && !folders.items.isEmpty())
            m_report.checkCount(folders);
    }

    /// Only a doubt: the toolchain also takes the names of the nodes that it makes itself.
    void checkNodeNames()
    {
        const NameIndex index(m_report.model());
        for (const auto &[key, name, line] : nodesNamedIn(m_root)) {
            if (index.nodes(name).empty())
                m_report
                    .add({.key = key, .line = line}, Code::ConfigValue,
                         Tr::tr("%1 names “%2”, which is not a node of the model. It has no effect "
                                "unless the toolchain makes a node of that name.")
                             .arg(key, name))
                    .verdict = Verdict::Doubtful;
        }
    }

    ConfigReport &m_report;
    const YamlNode &m_root;
    bool m_isMapper;
};

} // namespace

void checkConfigSettings(ConfigReport &report, const YamlNode &root, bool isMapper)
{
    SettingsCheck(report, root, isMapper).run();
}

} // namespace opmend
