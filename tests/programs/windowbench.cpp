#include "app/window/mainwindow.h"
#include "widgets/canvas/applicationtheme.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QJsonDocument>
#include <QJsonObject>

#include <clocale>

using namespace opmend;

namespace {

/// Runs the event loop as the window does, and keeps the longest time that it stood still.
class Stopwatch
{
public:
    explicit Stopwatch(const MainWindow &window)
        : m_window(window)
    {}

    double longestStall() const { return m_longestStall; }

    /// Milliseconds from an action until the window has finished with it and painted.
    double time(const std::function<void()> &action)
    {
        QElapsedTimer whole;
        QElapsedTimer turn;
        QEventLoop loop;
        QTimer tick;
        QObject::connect(&tick, &QTimer::timeout, [&] {
            const bool isDone = m_window.isSettled();
            if (isDone)
                m_window.graphView()->canvas()->viewport()->repaint();
            m_longestStall = std::max(m_longestStall, double(turn.nsecsElapsed()) / 1e6);
            turn.start();
            if (isDone)
                loop.quit();
        });
        whole.start();
        turn.start();
        action();
        tick.start(1);
        loop.exec();
        return double(whole.nsecsElapsed()) / 1e6;
    }

private:
    const MainWindow &m_window;
    double m_longestStall = 0;
};

double percentile(std::vector<double> values, double share)
{
    std::ranges::sort(values);
    return values[size_t(share * double(values.size() - 1))];
}

/// The 95th percentile of frames while panning and zooming, at the zoom where that is worst.
std::pair<double, double> worstFrames(Canvas &canvas)
{
    const Layout &layout = canvas.picture().scene->layout;
    std::pair<double, double> worst;
    for (const double zoom : {0.001, 0.01, 0.03, 0.1, 0.2, 0.27, 0.4, 0.55, 0.75, 1.0, 2.0}) {
        std::vector<double> frames;
        for (size_t frame = 0; frame < 60; ++frame) {
            const QPointF centre = layout.boxes[layout.boxes.size() * (1 + frame / 20) / 4].center()
                                   + QPointF(0, double(frame % 20) * 30 / zoom);
            QElapsedTimer timer;
            timer.start();
            canvas.setView(centre, frame < 40 ? zoom : zoom * (1 + double(frame - 40) / 100));
            canvas.viewport()->repaint();
            frames.push_back(double(timer.nsecsElapsed()) / 1e6);
        }
        worst = std::max(worst, {percentile(frames, 0.95), zoom});
    }
    return worst;
}

/// Inserts a node on an edge: the median time, and the share of boxes that keep their distance
/// to the first or the last.
std::pair<double, double> edits(const MainWindow &window, Stopwatch &stopwatch)
{
    std::vector<double> times;
    std::vector<double> shares;
    for (size_t round = 1; round <= 7; ++round) {
        const ScenePtr before = window.graphView()->scene();
        const auto box = std::find_if(
            before->boxes.begin() + ptrdiff_t(before->boxes.size() * round / 9),
            before->boxes.end(), [](const Scene::Box &each) { return bool(each.place.node); });
        stopwatch.time([&] { window.graphView()->navigator()->reveal(box->place); });
        times.push_back(stopwatch.time([&] {
            window.session()->edits()->run(
                {{"insert-node", "Identity", {}, {before->model.node(box->place.node).output(0)}}});
        }));

        const Scene &after = *window.graphView()->scene();
        const auto shiftOf = [&](size_t index) {
            return after.layout.boxes[after.boxOf(before->boxes[index].place)].topLeft()
                   - before->layout.boxes[index].topLeft();
        };
        double still = 0;
        for (size_t index = 0; index < before->boxes.size(); ++index)
            still +=
                shiftOf(index) == shiftOf(0) || shiftOf(index) == shiftOf(before->boxes.size() - 2);
        shares.push_back(still / double(before->boxes.size()));
    }
    return {percentile(times, 0.5), percentile(shares, 0.5)};
}

} // namespace

/// Usage: opmend-bench MODEL SAVE_AS. Prints what only the window's own process can measure.
int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    std::setlocale(LC_NUMERIC, "C");
    applyTheme("light");
    const auto catalog = std::make_shared<const Catalog>();
    MainWindow window(catalog);
    window.resize(1920, 1080);
    window.session()->checker()->setTarget(*catalog->find("tensorrt"));
    window.graphView()->loader()->expandAll();
    window.show();
    Stopwatch(window).time([] {});

    Stopwatch stopwatch(window);
    stopwatch.time([&] { window.open(QApplication::arguments().value(1)); });
    if (!window.graphView()->scene())
        return 2;
    const auto [frame, zoom] = worstFrames(*window.graphView()->canvas());
    const auto [edit, still] = edits(window, stopwatch);
    stopwatch.time([&] { window.session()->document()->save(QApplication::arguments().value(2)); });
    const QJsonObject figures{{"frame", frame},
                              {"zoom", zoom},
                              {"edit", edit},
                              {"still", still},
                              {"stall", stopwatch.longestStall()}};
    std::puts(QJsonDocument(figures).toJson().constData());
    return 0;
}
