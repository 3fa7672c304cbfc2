#include "spelling.h"

#include <algorithm>
#include <numeric>
#include <vector>

namespace opmend {
namespace {

qsizetype editDistance(const QString &from, const QString &to)
{
    // Entry i is the distance from what has been read of `from` to the first i letters of `to`.
    std::vector<qsizetype> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar letter : from) {
        qsizetype diagonal = row[0]++;
        for (qsizetype i = 1; i <= to.size(); ++i) {
            const qsizetype replacing = diagonal + (letter == to[i - 1] ? 0 : 1);
            diagonal = row[i];
            row[i] = std::min({replacing, row[i] + 1, row[i - 1] + 1});
        }
    }
    return row.back();
}

} // namespace

QString nearestWord(const QString &word, const QStringList &known)
{
    // No known word is that long, and the work grows with the length.
    const QString wanted = word.left(100).toLower();
    const auto nearest = std::ranges::min_element(
        known, {}, [&](const QString &each) { return editDistance(wanted, each.toLower()); });
    return nearest == known.end() ? QString() : *nearest;
}

} // namespace opmend
