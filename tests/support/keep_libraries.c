// Linked into sanitized programs. What a driver keeps for good looks like a leak once it is unloaded, so none is.
int dlclose(void* library)
{
    (void)library;
    return 0;
}
