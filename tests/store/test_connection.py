import pytest

from oichokabu.store.connection import StoreUnavailable, check_redis


async def test_a_user_without_channels_is_refused_at_the_start(redis_server):
    redis_server.client.execute_command("ACL SETUSER deaf on >word ~* +@all resetchannels")
    url = f"redis://deaf:word@127.0.0.1:{redis_server.port}"

    with pytest.raises(StoreUnavailable, match="channel"):
        await check_redis(url)

    redis_server.client.execute_command("ACL SETUSER deaf &oichokabu:*")
    await check_redis(url)


@pytest.mark.parametrize("url", ["", "localhost:6379", "redis://h:port", "redis+sentinel://h:1"])
async def test_a_malformed_url_gets_examples(url):
    with pytest.raises(StoreUnavailable, match="should look like"):
        await check_redis(url)
