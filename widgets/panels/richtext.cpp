#include "richtext.h"

#include "widgets/drawing/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QWheelEvent>

#include <cmath>

namespace opmend {

RichText::RichText(QWidget *parent)
    : QTextBrowser(parent)
{
    setFrameShape(QFrame::NoFrame);
    setAccessibleName(tr("Details"));
    setOpenLinks(false);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAutoFillBackground(false);
    const Theme theme = Theme::current();
    document()->setDocumentMargin(0);
    document()->setDefaultStyleSheet(
        QString("a { color: %1; text-decoration: none; } .faint { color: %2; }"
                "h2 { margin: 0; font-size: large; } h4 { margin: 12px 0 3px 0; color: %2; }"
                "p { margin: 3px 0; } td { padding: 2px 6px 2px 0; }")
            .arg(theme.selection.name(), theme.faintText.name()));
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            [this](QSizeF size) {
                setFixedHeight(std::min(int(std::ceil(size.height())), m_mostHeight));
            });
}

void RichText::setMostLines(int count)
{
    m_mostHeight = count * (fontMetrics().lineSpacing() + 1);
    setVerticalScrollBarPolicy(Qt::ScrollBarAsNeeded);
}

void RichText::wheelEvent(QWheelEvent *event)
{
    if (height() == m_mostHeight)
        QTextBrowser::wheelEvent(event);
    else
        event->ignore();
}

} // namespace opmend
