import socket

import pytest
from distributed import Client, LocalCluster

from packc.diagnostics.finding import RefusalError
from treec.playtest import workers


@pytest.mark.parametrize("address", ["127.0.0.1:{}", "tls://127.0.0.1:{}", "foo://127.0.0.1:{}", "127.0.0.1:abc"])
def test_an_address_with_no_scheduler_is_refused(monkeypatch, address):
    monkeypatch.setattr(workers, "_CONNECT_SECONDS", 0.1)
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = address.format(closed.getsockname()[1])
        with pytest.raises(RefusalError, match="no Dask scheduler answers"), workers.executor(None, address):
            pass


def test_a_scheduler_without_the_package_is_refused(monkeypatch):
    def lacking(*_):
        raise ModuleNotFoundError("No module named 'thetree'")

    monkeypatch.setattr(Client, "run_on_scheduler", lacking)
    with (
        LocalCluster(
            n_workers=1, host="127.0.0.1", dashboard_address=None, processes=False, protocol="tcp://"
        ) as cluster,
        pytest.raises(RefusalError, match="scheduler needs version"),
        workers.executor(None, cluster.scheduler_address),
    ):
        pass
