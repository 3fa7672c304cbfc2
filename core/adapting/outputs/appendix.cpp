#include "appendix.h"

#include "core/base/refusal.h"
#include "core/base/text.h"

namespace opmend {

namespace {

QStringList keysOf(Appendix::Kind kind)
{
    if (kind == Appendix::Kind::Nms)
        return {"iou",        "score",      "max",      "box",    "classes",
                "objectness", "background", "agnostic", "plugin", "keep"};
    return kind == Appendix::Kind::TopK ? QStringList{"k", "axis", "keep"}
                                        : QStringList{"axis", "keep"};
}

struct AppendSetting
{
    QString key;
    QString text;

    int64_t integer(int64_t least) const
    {
        bool isNumber = false;
        const int number = text.toInt(&isNumber);
        if (!isNumber || number < least)
            refuse(Tr::tr("%1 is a whole number from %2 on, not “%3”.")
                       .arg(key, QString::number(least), text));
        return number;
    }

    double share() const
    {
        bool isNumber = false;
        const double number = text.toDouble(&isNumber);
        if (!isNumber || !(number >= 0 && number <= 1))
            refuse(Tr::tr("%1 is a number from 0 to 1, not “%2”.").arg(key, text));
        return number;
    }

    int choice(const QStringList &words) const
    {
        if (!words.contains(text.toLower()))
            refuse(Tr::tr("%1 must be one of %2, not “%3”.").arg(key, words.join(", "), text));
        return int(words.indexOf(text.toLower()));
    }

    bool flag() const { return choice({"false", "true"}) == 1; }

    void applyTo(Appendix &appendix) const
    {
        constexpr int64_t mostAxes = 32;
        if (key == "axis")
            appendix.axis = integer(-mostAxes);
        else if (key == "k")
            appendix.k = integer(1);
        else if (key == "iou")
            appendix.overlap = share();
        else if (key == "score")
            appendix.leastScore = share();
        else if (key == "max")
            appendix.mostBoxes = integer(1);
        else if (key == "box")
            appendix.boxes = Appendix::Boxes(choice(Appendix::boxWords()));
        else if (key == "classes")
            appendix.classes = integer(1);
        else if (key == "objectness")
            appendix.hasObjectness = flag();
        else if (key == "background")
            appendix.hasBackground = flag();
        else if (key == "agnostic")
            appendix.ignoresClasses = flag();
        else if (key == "plugin")
            appendix.usesPlugin = flag();
        else
            appendix.keepsOutput = flag();
    }
};

Appendix parsedAppendix(const QString &text)
{
    QStringList parts = text.split(',');
    const QString head = parts.takeFirst();
    const QString word = head.section(':', 0, 0).trimmed();
    Appendix appendix{.kind =
                          Appendix::Kind(AppendSetting{"KIND", word}.choice(Appendix::kindWords())),
                      .output = head.section(':', 1)};
    const QStringList keys = keysOf(appendix.kind);
    for (const QString &part : std::as_const(parts)) {
        const AppendSetting setting{part.section('=', 0, 0).trimmed().toLower(),
                                    part.section('=', 1).trimmed()};
        if (part.trimmed().isEmpty())
            continue;
        if (!keys.contains(setting.key))
            refuse(Tr::tr("%1 has no setting “%2”. It takes %3.")
                       .arg(word, setting.key, keys.join(", ")));
        setting.applyTo(appendix);
    }
    return appendix;
}

} // namespace

Result<Appendix> Appendix::parse(const QString &text)
{
    return unlessRefused([&] { return parsedAppendix(text); });
}

} // namespace opmend
