#include "fixbuttons.h"

#include "core/rewrite/offers.h"
#include "core/rewrite/registry.h"

#include <QBoxLayout>
#include <QPushButton>

namespace opmend {

void addFixButtons(QBoxLayout *layout, const std::vector<const Finding *> &findings,
                   const CommandHandler &handler)
{
    for (const Rewrite &rewrite : offeredRewrites()) {
        const auto nodes = nodesOffering(findings, rewrite);
        if (!nodes)
            continue;
        auto *button = new QPushButton(
            rewrite.rule() && nodes->size() > 1
                ? Tr::tr("%1 (all %2)").arg(rewrite.title().text()).arg(nodes->size())
                : rewrite.title().text());
        button->setObjectName(rewrite.id());
        button->setToolTip(button->text());
        button->setMinimumWidth(80);
        QObject::connect(
            button, &QPushButton::clicked,
            [handler, command = Command{"rewrite", rewrite.id(), *nodes}] { handler(command); });
        layout->addWidget(button);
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
