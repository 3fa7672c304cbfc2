#include "fixbuttons.h"

#include "core/rewrite/offers.h"
#include "core/rewrite/registry.h"
#include "fitting.h"
#include "rewritetitles.h"

#include <QBoxLayout>
#include <QMenu>
#include <QPushButton>

namespace opmend {
namespace {

QPushButton *addButton(QBoxLayout *layout, const QString &name, const QString &text)
{
    auto *button = new WrappingButton(text);
    button->setObjectName(name);
    layout->addWidget(button);
    return button;
}

} // namespace

void addFixButtons(QBoxLayout *layout, const std::vector<const Finding *> &findings,
                   const CommandHandler &handler)
{
    constexpr int mostButtons = 2;
    QStringList ids;
    for (const Finding *finding : findings) {
        for (const QString &id : finding->fixes) {
            if (!ids.contains(id))
                ids += id;
        }
    }
    QMenu *others = nullptr;
    for (const QString &id : ids) {
        const Rewrite &rewrite = *findRewrite(id);
        const std::vector<NodeId> nodes =
            nodesOffering(findings, rewrite).value_or(std::vector<NodeId>());
        const QString title = markedIfInexact(rewrite.title().text(), rewrite.exactness());
        const QString text = rewrite.rule() && nodes.size() > 1
                                 ? Tr::tr("%1 (all %2)").arg(title).arg(nodes.size())
                                 : title;
        const auto run = [handler, command = Command{"rewrite", id, nodes}] { handler(command); };
        if (ids.indexOf(id) < mostButtons) {
            QObject::connect(addButton(layout, id, text), &QPushButton::clicked, run);
            continue;
        }
        if (!others) {
            QPushButton *button = addButton(layout, "other-forms", Tr::tr("Other Forms"));
            others = new QMenu(button);
            button->setMenu(others);
        }
        others->addAction(text, run)->setObjectName(id);
    }
}

void clearLayout(QBoxLayout *layout)
{
    while (const std::unique_ptr<QLayoutItem> item{layout->takeAt(0)}) {
        // Later, since a click on it may be what has led here.
        if (QWidget *widget = item->widget()) {
            widget->hide();
            widget->deleteLater();
        }
    }
}

} // namespace opmend
