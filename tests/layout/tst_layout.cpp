#include "tests/support/support.h"

#include "core/view/scene.h"
#include <random>

namespace opmend {

class LayoutTest : public QObject
{
    Q_OBJECT

    /// Mostly local links, one signal that every layer reads, and a few that go backwards.
    static LayoutInput randomInput(unsigned seed, int count)
    {
        std::mt19937 random(seed);
        LayoutInput input;
        for (int box = 0; box < count; ++box) {
            input.boxes.push_back({QSizeF(60 + random() % 120, 26 + random() % 70),
                                   QSizeF(random() % 200, 20), uint64_t(box)});
            input.tagSizes.emplace_back(100, 20);
            for (unsigned link = 0; box > 0 && link < 1 + random() % 2; ++link) {
                const int from = random() % 40 == 0 ? int(random() % 2) * (count - 1)
                                                    : std::max<int>(box - 1 - int(random() % 5), 0);
                input.links.push_back({from, box, from});
            }
        }
        return input;
    }

    static Scene sceneOf(const Model &model)
    {
        return buildScene(model, inferFacts(model), {model.mainGraph()},
                          [](const QString &text, TextStyle) { return 7.0 * double(text.size()); });
    }

    /// The routes that end at a box, less those that begin in empty space.
    static size_t unbrokenArrivals(const Layout &layout)
    {
        std::vector<QRectF> sources = layout.boxes;
        std::vector<Layout::Route> routes;
        for (const Layout::Band &band : layout.bands) {
            std::ranges::transform(band.tags, std::back_inserter(sources), &Layout::Tag::rect);
            routes.insert(routes.end(), band.routes.begin(), band.routes.end());
        }
        const auto beginsNowhere = [&](const Layout::Route &route) {
            const QPointF start = route.points.front();
            const auto isFedBy = [&](const Layout::Route &other) {
                return other.signal == route.signal
                       && (other.points.back() - start).manhattanLength() <= 3;
            };
            return std::ranges::none_of(
                       sources,
                       [&](const QRectF &box) { return box.adjusted(0, 0, 0, 1).contains(start); })
                   && std::ranges::none_of(routes, isFedBy);
        };
        return std::ranges::count(routes, true, &Layout::Route::endsAtBox)
               - std::ranges::count_if(routes, beginsNowhere);
    }

private slots:
    void nothingOverlapsAndEveryLinkArrives()
    {
        for (unsigned seed = 0; seed < 4; ++seed) {
            const LayoutInput input = randomInput(seed, 500);
            const Layout layout = layOut(input);
            QVERIFY(layout.bands.size() > 2);
            std::vector<QRectF> rects = layout.boxes;
            size_t arrivals = 0;
            for (const Layout::Band &band : layout.bands) {
                std::ranges::transform(band.tags, std::back_inserter(rects), &Layout::Tag::rect);
                arrivals += std::ranges::count(band.routes, true, &Layout::Route::endsAtBox);
            }
            QCOMPARE(arrivals, input.links.size());
            for (size_t i = 0; i < rects.size(); ++i)
                QVERIFY(
                    std::none_of(rects.begin(), rects.begin() + ptrdiff_t(i),
                                 [&](const QRectF &other) { return other.intersects(rects[i]); }));
        }
    }

    void framesHoldTheirBoxesAndNothingElse()
    {
        for (unsigned seed = 0; seed < 4; ++seed) {
            LayoutInput input = randomInput(seed, 700);
            input.frames = {{5, 40, 900}, {5, 9}, {20, 40}, {100, 500}, {300, 301}, {690, 700}};
            const Layout layout = layOut(input);
            for (size_t frame = 0; frame < input.frames.size(); ++frame) {
                const auto &[first, end, leastWidth] = input.frames[frame];
                QVERIFY(layout.frames[frame].width() >= leastWidth);
                for (int box = 0; box < 700; ++box)
                    QVERIFY(box >= first && box < end
                                ? layout.frames[frame].contains(layout.boxes[box])
                                : !layout.frames[frame].intersects(layout.boxes[box]));
            }
            QCOMPARE(unbrokenArrivals(layout), input.links.size());
        }
    }

    void aDenseGraphSharesTrunks()
    {
        for (const int count : {32, 64}) {
            LayoutInput input;
            for (int box = 0; box < count; ++box) {
                input.boxes.push_back({{80, 26}, {0, 0}, uint64_t(box)});
                input.tagSizes.emplace_back(100, 20);
                for (int from = 0; from < box; ++from)
                    input.links.push_back({from, box, from});
            }
            const Layout layout = layOut(input);
            QCOMPARE(unbrokenArrivals(layout), input.links.size());
            // A line for each link would need a lane for each of count²/4.
            QVERIFY(count > 32 || layout.bounds.width() < 40 * count);
        }
    }

    void anEditMovesOnlyItsBand()
    {
        LayoutInput input = randomInput(1, 600);
        const Layout before = layOut(input);
        input.cuts = before.cuts;
        input.boxes[3].size += QSizeF(40, 30);
        const Layout after = layOut(input);
        QCOMPARE(after.cuts, before.cuts);
        const QPointF shift = after.boxes.back().topLeft() - before.boxes.back().topLeft();
        for (int box = before.bands[1].firstBox; box < 600; ++box)
            QCOMPARE(after.boxes[box], before.boxes[box].translated(shift));
    }

    void constantsAreRowsAndBothInputsOfASquareAreDrawn()
    {
        const Model model = graph("(float[2,3] x) => (float[6] y) { s = Constant <value_ints = "
                                  "[-1]> () q = Mul(x, x) y = Reshape(q, s) }");
        const Scene scene = sceneOf(model);
        QCOMPARE(scene.boxes.size(), 4);
        QCOMPARE(scene.layout.bands.at(0).routes.size(), 4);
        const int reshape = scene.boxOf({producerOf(model, "y")});
        QCOMPARE(scene.boxes[reshape].rows.at(0).text, "[-1]");
        QCOMPARE(scene.boxOf({producerOf(model, "s")}), reshape);
        QCOMPARE(scene.boxes[scene.boxOf({producerOf(model, "q")})].caption, "2×3");
        QCOMPARE(scene.hitTest(scene.rowRect(reshape, 0).center(), 4).row->value,
                 valueNamed(model, "s"));
    }

    void invalidGraphsDraw()
    {
        const Scene scene = sceneOf(graph("(float[2] x) => (float[2] y, float[2] lost) { a = "
                                          "Add(y, ghost) y = Add(x, a) z = Add(z, z) }"));
        QCOMPARE(scene.layout.boxes.size(), scene.boxes.size());
        QCOMPARE(std::ranges::count(scene.boxes, Scene::Box::Kind::Missing, &Scene::Box::kind), 2);
    }
};

OPMEND_TEST(LayoutTest)

} // namespace opmend

#include "tst_layout.moc"
