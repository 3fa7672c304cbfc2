#include "export.h"

#include "core/base/textfile.h"
#include "legendpainter.h"
#include "scenepainter.h"

#include <QBuffer>
#include <QFileInfo>
#include <QPdfWriter>
#include <QSvgGenerator>

#include <cmath>

namespace opmend {

namespace {

using Paint = std::function<void(QPainter &, double)>;

/// The bytes of a file of that name, and the scale of what they show.
Result<std::pair<QByteArray, double>> drawn(const QString &path, QSizeF size, const Paint &paint)
{
    if (const Result<> named = checkPictureName(path); !named)
        return failure(named.error());
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    double scale = 1;
    const auto drawOn = [&](QPaintDevice &device, double detail) {
        QPainter painter(&device);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.scale(scale, scale);
        paint(painter, detail);
    };
    // Above 1, lines have a width in scene units, as a drawing that will be scaled needs.
    constexpr double vectorDetail = 2;
    const double longest = std::max(size.width(), size.height());
    const QString format = QFileInfo(path).suffix().toLower();
    if (format == "svg") {
        QSvgGenerator generator;
        generator.setOutputDevice(&buffer);
        generator.setTitle(QFileInfo(path).completeBaseName().toHtmlEscaped());
        generator.setSize(size.toSize());
        generator.setViewBox(QRectF({}, size));
        drawOn(generator, vectorDetail);
    } else if (format == "pdf") {
        constexpr double longestPage = 14400;
        scale = std::min(1.0, longestPage / longest);
        QPdfWriter writer(&buffer);
        writer.setResolution(72);
        writer.setPageLayout({QPageSize((size * scale).expandedTo({3, 3}), QPageSize::Point, {},
                                        QPageSize::ExactMatch),
                              QPageLayout::Portrait,
                              {}});
        drawOn(writer, vectorDetail);
    } else {
        constexpr double longestSide = 32000;
        constexpr double mostPixels = 5e7;
        scale = std::min(
            {2.0, longestSide / longest, std::sqrt(mostPixels / size.width() / size.height())});
        QImage image((size * scale).toSize().expandedTo({1, 1}), QImage::Format_RGB32);
        drawOn(image, scale);
        image.save(&buffer, "png");
    }
    return std::pair(buffer.data(), format == "png" ? scale : 1);
}

std::pair<QSizeF, Paint> drawingOf(const Picture &picture)
{
    constexpr double margin = 24;
    const QRectF &bounds = picture.scene->layout.bounds;
    const auto entries = std::ranges::count_if(
        picture.legend, [](const Picture::Entry &entry) { return entry.count > 0; });
    const double top = margin + (entries > 0 ? legendHeight : 0);
    const QSizeF size(std::max(bounds.width() + 2 * margin, 130.0 * double(entries)),
                      bounds.height() + top + margin);
    return {size, [=, &picture](QPainter &painter, double detail) {
                painter.fillRect(QRectF({}, size + QSizeF(1, 1) / detail),
                                 picture.theme.background);
                paintLegend(painter, picture.legend, picture.theme);
                painter.translate(size.width() / 2 - bounds.center().x(), top - bounds.top());
                ScenePainter(painter, picture, detail).paint(bounds.adjusted(-1, -1, 1, 1));
            }};
}

} // namespace

Result<> checkPictureName(const QString &path)
{
    if (!QStringList{"svg", "png", "pdf"}.contains(QFileInfo(path).suffix().toLower()))
        return failure(Tr::tr("%1 must end in .svg, .png or .pdf.").arg(path));
    return {};
}

Result<double> exportDrawing(const QString &path, QSizeF size, const Paint &paint)
{
    return drawn(path, size, paint).and_then([&](const auto &file) {
        return writeFile(path, file.first).map([&] { return file.second; });
    });
}

Result<double> exportPicture(const Picture &picture, const QString &path)
{
    const auto [size, paint] = drawingOf(picture);
    return exportDrawing(path, size, paint);
}

QByteArray pictureSvg(const Picture &picture)
{
    const auto [size, paint] = drawingOf(picture);
    return drawn("graph.svg", size, paint)->first;
}

} // namespace opmend
