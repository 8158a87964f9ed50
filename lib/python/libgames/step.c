/* NumPy's indexes have 64 bits. Narrowing them there would cost a tenth of a tic-tac-toe step. */
#include <games/learn.h>

#ifdef _WIN32
#define EXPORTED __declspec(dllexport)
#else
#define EXPORTED __attribute__((visibility("default")))
#endif

EXPORTED games_status games_python_step(const int64_t *wide, int count, games_batch *batch,
                                        int32_t *indexes, uint8_t *observations, uint8_t *masks,
                                        int8_t *seats, float *rewards, uint8_t *ended);

games_status games_python_step(const int64_t *wide, int count, games_batch *batch, int32_t *indexes,
                               uint8_t *observations, uint8_t *masks, int8_t *seats, float *rewards,
                               uint8_t *ended)
{
    uint64_t bits = 0;
    for (int i = 0; i < count; i++) {
        bits |= (uint64_t)wide[i];
        indexes[i] = (int32_t)(wide[i] & INT32_MAX);
    }
    /* Once narrowed, a huge index could pass for a legal one. */
    if (bits > INT32_MAX)
        return GAMES_ERR_NOT_A_MOVE;
    return games_batch_step(batch, indexes, observations, masks, seats, rewards, ended);
}
