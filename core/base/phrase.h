// A text in the user's language and in English, for titles that are also keys in JSON.
#pragma once

#include <QString>

namespace opmend {

class Phrase
{
public:
    Phrase() = default;
    /// Named as Qt's is, so that lupdate finds the texts.
    static Phrase tr(const char *source, const char *comment = nullptr, int count = -1);
    /// For what reads the same in every language, such as a name.
    static Phrase verbatim(const QString &text) { return {text, text}; }

    const QString &english() const { return m_english; }
    const QString &text() const { return m_text; }

    /// As QString's. An argument that is a Phrase goes in in each language.
    template<typename... Arguments>
    Phrase arg(const Arguments &...arguments) const
    {
        return {m_english.arg(pick(arguments, &Phrase::m_english)...),
                m_text.arg(pick(arguments, &Phrase::m_text)...)};
    }

    /// By the English, so that a list has one order in every language.
    bool operator<(const Phrase &other) const { return m_english < other.m_english; }

private:
    Phrase(QString english, QString text)
        : m_english(std::move(english))
        , m_text(std::move(text))
    {}

    template<typename T>
    static const auto &pick(const T &argument, QString Phrase::*language)
    {
        if constexpr (std::is_same_v<T, Phrase>)
            return argument.*language;
        else
            return argument;
    }

    QString m_english;
    QString m_text;
};

} // namespace opmend
