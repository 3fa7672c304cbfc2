#include "icons.h"

#include "core/base/selfchecks.h"
#include "theme.h"

#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace opmend {
namespace {

class ThemedIconEngine : public QIconEngine
{
public:
    explicit ThemedIconEngine(QString path)
        : m_path(std::move(path))
    {}

    QIconEngine *clone() const override { return new ThemedIconEngine(m_path); }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(
            rect, pixmap(rect.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State state) override
    {
        const Theme theme = Theme::current();
        QColor colour =
            state == QIcon::On ? theme.selection : mixed(theme.text, theme.chrome, 0.15);
        if (mode == QIcon::Disabled)
            colour = theme.border;
        const QString key = m_path + colour.name() + QString::number(size.height());
        QPixmap drawn;
        if (QFile file(m_path);
            !QPixmapCache::find(key, &drawn) && file.open(QIODevice::ReadOnly)) {
            drawn = QPixmap(size);
            drawn.fill(Qt::transparent);
            QPainter painter(&drawn);
            QSvgRenderer(file.readAll().replace("currentColor", colour.name().toLatin1()))
                .render(&painter);
            painter.end();
            QPixmapCache::insert(key, drawn);
        }
        return drawn;
    }

private:
    QString m_path;
};

} // namespace

QIcon themedIcon(const QString &name)
{
    const QString path = ":/icons/" + name + ".svg";
    if (!QFile::exists(path))
        reportBug("There is no icon “" + name + "”.");
    return QIcon(new ThemedIconEngine(path));
}

} // namespace opmend
