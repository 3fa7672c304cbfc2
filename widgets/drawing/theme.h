// The colours, glyphs and fonts that graphs are drawn with.
#pragma once

#include "core/model/finding.h"
#include "core/view/scene.h"

#include <QColor>
#include <QFont>
#include <QIcon>

namespace opmend {

/// One entry of a legend. Colour never stands alone: each has a glyph.
struct Swatch
{
    QString title;
    QString glyph;
    QColor fill;
    QColor ink;
    bool standsOut = false; ///< Stays visible at every zoom.
    bool isFaint = false;

    QIcon icon() const;
};

using VerdictCounts = std::array<int, allVerdicts.size()>; ///< By verdict.

struct Theme
{
    bool isDark = false;
    QColor background;
    QColor box;
    QColor border;
    QColor text;
    QColor faintText;
    QColor edge;
    QColor selection;

    static Theme light();
    /// Light or dark, as the application's palette is.
    static Theme current();

    Swatch neutral() const;
    Swatch terminal() const;
    Swatch swatch(Verdict verdict) const;
    /// What a run has shown is no verdict of a target, and gets another title.
    Swatch swatch(const Finding &finding) const;
    Swatch swatch(Constness constness) const;
    /// "✖ 12  ▲ 3", for the verdicts that call for attention.
    QString countsText(const VerdictCounts &counts) const;
    /// Pale on a light theme and deep on a dark one.
    Swatch calm(const QString &title, const QString &glyph, const QColor &hue) const;
};

QFont sceneFont(TextStyle style);
/// Usable in any one thread.
TextMeasure sceneMeasure();

} // namespace opmend
