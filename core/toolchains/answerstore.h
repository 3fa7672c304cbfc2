// Remembers a toolchain's answers, so that no model is run twice.
#pragma once

#include "answer.h"
#include "core/runtime/process/tensors.h"

#include <QFile>

namespace opmend {

class AnswerStore
{
public:
    /// Empty for a model that cannot be encoded, whose answer is then not kept.
    static QByteArray keyOf(const Model &model, const Tensors &inputs);

    /// Takes over the answers in that file, and adds new ones as they come, so that a kill loses
    /// few. A refusal waits until an acceptance shows that the toolchain still works. Returns how
    /// many it held.
    int keepIn(const QString &path);

    const Answer *find(const QByteArray &key) const;
    void add(const QByteArray &key, const Answer &answer);
    void forget(const QByteArray &key) { m_answers.erase(key); }

private:
    std::map<QByteArray, Answer> m_answers;
    QFile m_journal;
    QByteArray m_unwritten;
};

} // namespace opmend
