import time


def test_a_server_stopped_while_it_warms_up_exits_cleanly(own_server):
    process = own_server().process
    assert "Ctrl+C" in process.stdout.readline()
    time.sleep(1)
    process.terminate()
    assert process.wait(120) == 0
