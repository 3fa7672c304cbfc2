#include "tests/support/support.h"

#include "core/diagnosis/figures.h"
#include "core/view/filenames.h"
#include "core/view/scene.h"
#include "core/view/spots.h"

namespace opmend {

class StructureTest : public QObject
{
    Q_OBJECT

    static Scene sceneOf(const Model &model, const SceneRequest &request)
    {
        return buildScene(model, inferFacts(model), request,
                          [](const QString &text, TextStyle) { return 7.0 * double(text.size()); });
    }

    /// The moc cannot read double quotes inside a raw string.
    static Model named(QString text) { return graph(text.replace('\'', '"')); }

    static QString titlesOf(const Scene &scene)
    {
        QStringList titles;
        for (const Scene::Box &box : scene.boxes)
            titles += box.title;
        return titles.join(' ');
    }

    /// Each layer reads a cache of its own, and computes a shape in nodes without a scope.
    static Model decoder(int layers)
    {
        QString inputs = "float[n,4] h0";
        QString nodes;
        for (int i = 0; i < layers; ++i) {
            inputs += QString(", float[n,1,4] past%1").arg(i);
            nodes += QString("['Shape_%1'] s%1 = Shape(h%1) ['/layers.%1/attn/Reshape'] r%1 = "
                             "Reshape(past%1, s%1) "
                             "['/layers.%1/attn/Add'] a%1 = Add(h%1, r%1) ['/layers.%1/mlp/Relu'] "
                             "m%1 = Relu(a%1) "
                             "['/layers.%1/mlp/Neg'] h%2 = Neg(m%1) ")
                         .arg(i)
                         .arg(i + 1);
        }
        return named(
            QString("(%1) => (float[n,4] h%2) { %3 }").arg(inputs, QString::number(layers), nodes));
    }

private slots:
    void aNodeWithoutAScopeJoinsItsReader()
    {
        const Model model = decoder(2);
        const Scopes scopes(model, model.mainGraph());
        QCOMPARE(scopes[scopes.innermost(producerOf(model, "s1"))].path, "layers.1/attn");
        // What a script extracts by a scope's name stays as the file says.
        QVERIFY(
            !nodesUnder(model, model.mainGraph(), "layers.1").contains(producerOf(model, "s1")));
    }

    void aLoneScopeDoesNotSwallowTheModel()
    {
        const Model model =
            named("(float[2,4] x, float[4,4] w_a) => (float[2,4] y) { a = Relu(x) b = Neg(a) "
                  "c = MatMul(b, w_a) d = Abs(c) ['/head/Relu'] y = Relu(d) }");
        const Scopes scopes(model, model.mainGraph());
        QCOMPARE(scopes.innermost(producerOf(model, "a")), 0);
    }

    void repeatedLayersAreOneBoxThatOpensToAFrame()
    {
        const Model model = decoder(8);
        const Folding folding{Scopes(model, model.mainGraph()).layers()};
        QCOMPARE(titlesOf(sceneOf(model, {.graph = model.mainGraph(), .folding = folding})),
                 "past0 h0 layers.0 … layers.7 h8");

        const Scene opened = sceneOf(
            model,
            {.graph = model.mainGraph(), .folding = folding, .opened = {producerOf(model, "m0")}});
        QCOMPARE(titlesOf(opened), "h0 past0 attn Relu Neg past1 layers.1 … layers.7 h8");
        QCOMPARE(opened.frames.size(), 2);
        QCOMPARE(opened.frames[0].title + ' ' + opened.frames[1].title, "layers.0 mlp");
        QVERIFY(opened.layout.frames[0].contains(opened.layout.frames[1]));
        QCOMPARE(opened.boxes[opened.startBox()].title, "h0");
    }

    void interleavedScopesComeTogetherUnlessTheyNeedEachOther()
    {
        const auto collapsed = [](const QString &secondOfA) {
            const Model model =
                named(QString("(float[4] x) => (float[4] y) { ['/a/1'] a = Relu(x) ['/b/1'] b = "
                              "Sin(a) ['/b/2'] c = Cos(b) "
                              "['/a/2'] d = Neg(%1) ['/a/3'] e = Abs(d) ['/Add'] y = Add(c, e) }")
                          .arg(secondOfA));
            return titlesOf(
                sceneOf(model, {.graph = model.mainGraph(), .folding = Folding{{"a", "b"}}}));
        };
        QCOMPARE(collapsed("a"), "x a b Add y");
        QCOMPARE(collapsed("c"), "x Relu b a Add y");
    }

    void hiddenNodesPassTheirLinesOn()
    {
        const Model model = graph("(float[n,4] x, float[n,2,2] z) => (float[n,4] y) { i = "
                                  "Identity(z) s = Shape(x) y = Reshape(i, s) }");
        std::set<NodeId> hidden = shapeArithmetic(model, inferFacts(model));
        QCOMPARE(hidden, std::set{producerOf(model, "s")});
        hidden.insert(producerOf(model, "i"));
        const Scene scene = sceneOf(model, {.graph = model.mainGraph(), .hidden = hidden});
        QCOMPARE(titlesOf(scene), "z Reshape y x");
        QCOMPARE(scene.links.size(), 2);
        QCOMPARE(scene.boxes[1].rows.at(0).text, "= [n, 4]");
    }

    void anIfAtTheTopShowsItsBranches()
    {
        const Model model = graph(R"((bool c, float[2] x) => (float[2] y) {
            y = If <then_branch = t () => (float[2] p) { p = Relu(x) }, else_branch = e () => (float[2] q) { q = Abs(x) }> (c) })");
        const Scene scene = sceneOf(model, {model.mainGraph()});
        QCOMPARE(titlesOf(scene), "x Relu Abs c If y");
        QCOMPARE(scene.frames.at(1).title, "else_branch");
        QCOMPARE(graphShowing(model, {producerOf(model, "q")}), model.mainGraph());
        QCOMPARE(scene.links.size(), 6);
    }

    void contribInputsHaveTheirNames()
    {
        const Model model =
            graph("(float[2,4] x, float[4] w_g, float[4] w_b) => (float[2,4] y) { y = "
                  "com.microsoft.SkipLayerNormalization(x, x, w_g, w_b) }");
        const Scene scene = sceneOf(model, {model.mainGraph()});
        QCOMPARE(scene.boxes[1].rows.at(0).label + ' ' + scene.boxes[1].rows.at(1).label,
                 "gamma beta");
    }

    void theMostChangedPlaceComesFirst()
    {
        const Model before = graph("(float[4] x) => (float[4] y) { a = Relu(x) b = Neg(a) c = "
                                   "Abs(b) d = Sin(c) y = Cos(d) }");
        const Model after =
            graph("(float[4] x) => (float[4] y) { a = Tanh(x) b = Neg(a) d = Exp(b) y = Cos(d) }");
        const PairedModels pair(before, after);
        QCOMPARE(pair.spots(),
                 std::vector<Spot>({{producerOf(before, "d"), producerOf(after, "d")},
                                    {producerOf(before, "a"), producerOf(after, "a")}}));
        QVERIFY(PairedModels(before, before).spots().empty());
    }

    void aComparisonNamesWhatNoBoxShows()
    {
        const Model before =
            graph("(float[1,2] x) => (float[1,2] y) <float[2] w = {1, 2}> { y = Mul(x, w) }");
        const Model after =
            graph("(float[n,2] x) => (float[1,2] y) <float[2] w = {1, 3}> { y = Mul(x, w) }");
        QCOMPARE(differingParts(before, before.node(producerOf(before, "y")), after,
                                after.node(producerOf(after, "y"))),
                 QStringList{"B"});
        const std::vector<PortChange> ports = comparePorts(before, after);
        QCOMPARE(ports.size(), 1);
        QCOMPARE(ports[0].name + ports[0].types[0] + ports[0].types[1],
                 "xfloat32[1,2]float32[n,2]");
        const Figure size{.key = "bytes", .before = 1'472'186, .after = 1'466'000};
        QCOMPARE(size.shortTexts()[0] + size.shortTexts()[1], "1.472 MB1.466 MB");
    }

    void filesOfOneNameAreToldApart()
    {
        QCOMPARE(distinctFileNames({"/m/a/model.onnx", "/m/b/model.onnx", "/m/c.onnx"}),
                 QStringList({"a/model.onnx", "b/model.onnx", "c.onnx"}));
        QCOMPARE(distinctFileNames({"/phi/onnx/model.onnx", "/smol/onnx/model.onnx"}),
                 QStringList({"phi/…/model.onnx", "smol/…/model.onnx"}));
    }
};

OPMEND_TEST(StructureTest)

} // namespace opmend

#include "tst_structure.moc"
