#include "result.h"

#include "refusal.h"

#include <new>

namespace opmend {

Error Error::cancelled()
{
    return {Tr::tr("Cancelled."), Kind::Cancelled};
}

Error Error::fromException()
{
    const QString bug = Tr::tr("Opmend has a bug here; please report it. (%1)");
    try {
        throw;
    } catch (const Refusal &refusal) {
        return refusal.error;
    } catch (const std::bad_alloc &) {
        return {Tr::tr("There is not enough memory."), Kind::OutOfMemory};
    } catch (const std::exception &exception) {
        return {bug.arg(display(exception.what())), Kind::Bug};
    } catch (...) {
        return {bug.arg('?'), Kind::Bug};
    }
}

} // namespace opmend
