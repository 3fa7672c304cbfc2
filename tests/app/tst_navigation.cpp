#include "windowfixture.h"

#include "core/analysis/scopes.h"
#include "core/diagnosis/query.h"
#include "core/io/codec/tensorcodec.h"
#include "core/io/files/load.h"
#include "widgets/panels/outlinemodel.h"
#include "widgets/panels/outlinepanel.h"

#include <QAbstractItemModelTester>

namespace opmend {

class NavigationTest : public WindowFixture
{
    Q_OBJECT

    /// Layers 3 and 7 begin with an operator that does not exist.
    static Model layered(int layers, int size)
    {
        QString text = "(float[4] x) => (float[4] y) {";
        QString last = "x";
        for (int i = 0; i < layers * size; ++i) {
            const QString name =
                i + 1 == layers * size ? "y" : QString("t_%1_%2").arg(i / size).arg(i % size);
            text += QString("[\"/model/layers.%1/%2/n%3\"] %4 = %5(%6)\n")
                        .arg(i / size)
                        .arg(i % size < size / 2 ? "attn" : "mlp")
                        .arg(i)
                        .arg(name, i == 3 * size || i == 7 * size ? "Rulu" : "Relu",
                             std::exchange(last, name));
        }
        return graph(text + '}');
    }

    qsizetype countOf(Scene::Box::Kind kind) const
    {
        return std::ranges::count(canvas()->picture().scene->boxes, kind, &Scene::Box::kind);
    }
    qsizetype groupCount() const { return countOf(Scene::Box::Kind::Group); }
    qsizetype nodeCount() const { return countOf(Scene::Box::Kind::Node); }

private slots:
    void aLargeGraphOpensAsItsLayersWithTheFirstErrorOpen()
    {
        const QAbstractItemModelTester tester(
            widget<OutlineModel>(), QAbstractItemModelTester::FailureReportingMode::QtTest);
        open(layered(20, 100));
        // Layers 0 to 2, the mlp of layer 3, 4 to 6, 7, and 8 to 19.
        QCOMPARE(groupCount(), 5);
        QCOMPARE(canvas()->picture().scene->boxes[boxOf("t_9_0")].title, "layers.8 … layers.19");
        trigger("stackRepeats");
        QCOMPARE(groupCount(), 20);
        QVERIFY(canvas()->visibleArea().contains(
            canvas()->picture().scene->layout.boxes[boxOf("t_3_0")]));
        QCOMPARE(canvas()->picture().groupNotes.at(boxOf("t_7_0")), "⊘ 1");
        QCOMPARE(canvas()->picture().scene->boxes[boxOf("t_2_0")].rows[0].text, "like layers.0");

        auto *outline = widget<OutlinePanel>();
        QVERIFY(outline->isVisible());
        const QModelIndex root = outline->model()->index(0, 0);
        QCOMPARE(outline->model()->index(0, 0, root).data(), "layers.0  ×18");
        QCOMPARE(root.siblingAtColumn(OutlineModel::VerdictColumn).data(), 2);

        click("t_5_0");
        QCOMPARE(m_window->graphView()->selection()->nodes().size(), 100);
        QTest::mouseDClick(canvas()->viewport(), Qt::LeftButton, {}, headerOf("t_5_0"));
        settle();
        // The layer is a frame now, with attn and mlp in it.
        QCOMPARE(groupCount(), 21);
        QCOMPARE(canvas()->picture().scene->boxes[boxOf("t_5_0")].title, "attn");
        find("t_9_50");
        QCOMPARE(nodeCount(), 100);
        trigger("collapse");
        QCOMPARE(groupCount(), 22);
        trigger("collapse");
        QCOMPARE(groupCount(), 21);
        trigger("expandAll");
        QCOMPARE(groupCount(), 0);
    }

    void focusAndTravel()
    {
        open(layered(2, 20));
        find("t_0_10");
        trigger("ancestors");
        QCOMPARE(nodeCount(), 11);
        trigger("neighbourhood");
        QCOMPARE(nodeCount(), 7);
        find("t_1_15");
        QCOMPARE(nodeCount(), 40);
        trigger("back");
        QCOMPARE(m_window->graphView()->selection()->place().node,
                 producerOf(diagnosis().model, "t_0_10"));
        trigger("forward");
        QCOMPARE(m_window->graphView()->selection()->place().node,
                 producerOf(diagnosis().model, "t_1_15"));
    }

    void coloursAndFilters()
    {
        open(graph("(float[n,300] x, float[300,400] w_m) => (float16[n,400] y) { m = MatMul(x, "
                   "w_m) s = Shape(m) r = Reshape(m, s) y = Cast <to = 10> (r) }"),
             "glow");
        QCOMPARE(diagnosis().statistics->macs, 120000);
        trigger("colourByMacs");
        QCOMPARE(canvas()->picture().swatchOf(boxOf("m")).title, "≥ 100 k");
        trigger("colourByKind");
        QCOMPARE(canvas()->picture().swatchOf(boxOf("m")).title, "Layer");
        trigger("dim");
        QVERIFY(canvas()->picture().dimmed[boxOf("s")] && !canvas()->picture().dimmed[boxOf("r")]);

        const auto found = [&](const QString &query) {
            QStringList labels;
            for (const Place &place : must(runQuery(diagnosis(), query, 9)))
                labels += display(place.node ? diagnosis().model.node(place.node).op
                                             : diagnosis().model.value(place.value).name);
            return labels.join(' ');
        };
        QCOMPARE(found("op:shape,cast"), "Shape Cast");
        QCOMPARE(found("re:^(Mat|Re)"), "MatMul Reshape");
        QCOMPARE(found("shape:?x400 type:float32"), "MatMul Reshape w_m");
        QCOMPARE(found("verdict:error op:Reshape"), "Reshape");
        VERIFY_CONTAINS(errorOf(runQuery(diagnosis(), "re:(", 9)), "regular expression");
    }

    void scopesComeFromMetadataToo()
    {
        const Model plain = graph("(float[4] x) => (float[4] y) { y = Relu(x) }");
        Node node = plain.node(producerOf(plain, "y"));
        const Remainder none;
        wire::Writer out(none);
        out.write(
            9, encodeKeyValue({"pkg.torch.onnx.name_scopes",
                               "['', 'model', 'model.layers.0', 'model.layers.0.mlp', 'relu']"}));
        node.remainder.fields = out.finish().bytes;
        Transaction edit(plain);
        edit.removeNode(producerOf(plain, "y"));
        const NodeId id = edit.insertNode(plain.mainGraph(), node);
        const Scopes scopes(edit.model(), plain.mainGraph());
        QCOMPARE(scopes[scopes.innermost(id)].path, "model/layers.0/mlp");
    }
};

OPMEND_TEST(NavigationTest)

} // namespace opmend

#include "tst_navigation.moc"
